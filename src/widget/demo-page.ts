import { create } from "./dom.js";
import { check } from "./service.js";
import { DEFAULTS } from "./settings.js";

const byId = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;

const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
const settings = { ...DEFAULTS, key, url: new URL(".", location.href).href };
const form = byId<HTMLFormElement>("checkout");

/** Stands in for the shop's server, which would store this request. A public key may only check it. */
async function showOrder(): Promise<void> {
  const posted = Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));
  const { "dq-answers": answers = "{}", ...record } = posted;
  const result = await check(settings, JSON.stringify({ record, answers: JSON.parse(`${answers}`) }));
  const rows = Object.entries(record).map(([name, value]) => {
    const cells = [name, value, result?.record[name] ?? ""];
    return create("tr", {}, ...cells.map((cell) => create("td", {}, `${cell}`)));
  });
  byId("order-rows").replaceChildren(...rows);
  byId("order-answers").textContent = `${answers}`;
  byId("order").hidden = false;
  byId("order").focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  showOrder();
});

const shipsElsewhere = byId<HTMLInputElement>("ships-elsewhere");
shipsElsewhere.addEventListener("change", () => {
  Object.assign(byId("shipping"), { hidden: !shipsElsewhere.checked, disabled: !shipsElsewhere.checked });
});

addEventListener("hashchange", () => location.reload());
byId("tag").textContent = `<script src="${settings.url}widget.js"\n  data-key="YOUR_PUBLIC_KEY" defer></script>`;
byId("no-key").hidden = key !== "";
if (key) DqFirewall.start({ key });
