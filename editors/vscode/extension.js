const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("headingcase").get("path");
  const pattern = "**/*.{md,markdown,rst,py,ipynb,yml,yaml,toml,pages}";
  const documentSelector = [{ scheme: "file", pattern }];
  client = new LanguageClient("headingcase", { command, args: ["server"] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
