const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("headingcase").get("path");
  const documentSelector = [{ scheme: "file", pattern: "**/*.{md,rst,yml,yaml,toml,pages}" }];
  client = new LanguageClient("headingcase", { command, args: ["server"] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
