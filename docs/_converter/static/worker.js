// Runs headingcase away from the page's thread, so that a long text cannot freeze the page.

async function fetched(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

async function load() {
  const manifest = await (await fetched("manifest.json")).json();
  const indexURL = new URL(manifest.pyodide, location.href).href;
  // Pyodide only logs that its WebAssembly is missing, and then waits for ever.
  await (await fetched(`${indexURL}pyodide.asm.wasm`)).arrayBuffer();
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL });
  for (const name of manifest.archives) {
    pyodide.unpackArchive(await (await fetched(name)).arrayBuffer(), "zip");
  }
  pyodide.FS.writeFile("bridge.py", await (await fetched("bridge.py")).text());
  return pyodide.pyimport("bridge");
}

const loading = load();
let newest;

// A timer would do too, but browsers slow those down.
function letMessagesIn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function answer(request) {
  const bridge = await loading;
  const isWanted = async () => (await letMessagesIn(), request === newest);
  if (!(await isWanted())) return;
  const answers = bridge.answers(JSON.stringify(request));
  try {
    for (const json of answers) {
      postMessage({ id: request.id, ...JSON.parse(json) });
      if (!(await isWanted())) break;
    }
  } finally {
    answers.destroy();
  }
}

onmessage = ({ data }) => {
  newest = data;
  answer(data).catch((error) => postMessage({ failure: String(error.message ?? error) }));
};
