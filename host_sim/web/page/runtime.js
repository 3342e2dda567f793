// Starts MicroPython from the files that are packed into the page.

async function unpackFiles() {
  const packed = Uint8Array.from(atob(document.getElementById("files").text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const files = new Map();
  let start = 0;
  for (const [name, length] of JSON.parse(document.getElementById("index").text)) {
    files.set(name, bytes.subarray(start, (start += length)));
  }
  return files;
}

async function startMicroPython() {
  const files = await unpackFiles();
  // A page that is opened from disk may load blobs, but no other file.
  const address = (name, type) => URL.createObjectURL(new Blob([files.get(name)], { type }));
  const { loadMicroPython } = await import(address("micropython.mjs", "text/javascript"));
  const micropython = await loadMicroPython({ url: address("micropython.wasm", "application/wasm") });
  for (const [name, bytes] of files) {
    if (name.endsWith(".mpy")) {
      micropython.FS.mkdirTree(`/lib/${name.slice(0, name.lastIndexOf("/"))}`);
      micropython.FS.writeFile(`/lib/${name}`, bytes);
    }
  }
  return micropython;
}

const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
