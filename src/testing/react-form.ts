import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const APP = `
import { useState } from "react";
import { createRoot } from "react-dom/client";

function Form() {
  const [values, setValues] = useState({ email: "", address: "", city: "", zip: "" });
  const [sent, setSent] = useState([]);
  const submit = (event) => {
    event.preventDefault();
    setSent([...sent, values]);
  };
  return (
    <form onSubmit={submit}>
      {Object.entries(values).map(([name, value]) => (
        <label key={name}>
          {name}
          <input name={name} value={value} onChange={({ target }) => setValues((old) => ({ ...old, [name]: target.value }))} />
        </label>
      ))}
      <button>Send</button>
      {sent.length > 0 && <pre>{JSON.stringify(sent)}</pre>}
    </form>
  );
}
createRoot(document.querySelector("main")).render(<Form />);
`;

/** A script that renders a form of controlled inputs into `main`, and shows its state at each submit in a `pre`. */
export async function reactFormScript(): Promise<string> {
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  const stdin = { contents: APP, loader: "jsx" as const, resolveDir };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, jsx: "automatic", write: false });
  return outputFiles[0]?.text ?? "";
}
