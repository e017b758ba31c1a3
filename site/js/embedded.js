// The one-file copy's source of bytes, in place of downloads.js. See one_file.py.
const files = { wasm: {}, stdlib: {}, app: {} };
const { nonce } = document.currentScript;
const canReload = async () => true;

function unpack(part) {
  const text = atob(part.textContent);
  part.remove();
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  await parsed;
  if (!byId("end")) return fail("cut", null);
  const imports = {};
  const unpacking = all("[data-file]").map(async (part) => {
    const [name, bytes] = [part.dataset.file, await unpack(part)];
    if (files[name]) files[name].bytes = new Uint8Array(bytes);
    else imports[name] = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  });
  try {
    await Promise.all(unpacking);
  } catch {
    return fail("cut", null);
  }
  const map = { type: "importmap", nonce, textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
  import(JSON.parse(all("py-config")[0].textContent).interpreter).catch(() => fail("start"));
}
