// Runs headingcase away from the page's thread, so that a long text cannot freeze the page.

const LINES_PER_CHUNK = 50;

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
  const bridge = pyodide.pyimport("bridge");
  return (name, ...values) => JSON.parse(bridge[name](JSON.stringify(values)));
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
  const { id, text, line, style, names, allCaps } = request;
  const call = await loading;
  const isWanted = async () => (await letMessagesIn(), request === newest);
  if (!(await isWanted())) return;
  postMessage({ id, overview: call("overview", text, line, style, names, allCaps) });
  const lines = text.split("\n");
  const chunks = Math.ceil(lines.length / LINES_PER_CHUNK);
  for (let index = 0; index < chunks && (await isWanted()); index++) {
    const some = lines.slice(index * LINES_PER_CHUNK, (index + 1) * LINES_PER_CHUNK);
    postMessage({ id, index, chunks, lines: call("convert", some, style, names, allCaps) });
  }
}

onmessage = ({ data }) => {
  newest = data;
  answer(data).catch((error) => postMessage({ failure: String(error.message ?? error) }));
};
