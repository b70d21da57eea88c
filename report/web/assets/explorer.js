// Sends the form to the server as it changes, and keeps it in the URL.
const byId = (id) => document.getElementById(id);
const form = byId("question");
const answer = byId("answer");
const faults = byId("faults");
const status = byId("status");
const editor = byId("scenario");
const controls = [...form.querySelectorAll(".control [name]")];

const valueOf = (control) => (control.type === "checkbox" && !control.checked ? "" : control.value);
const defaults = new Map(controls.map((control) => [control, valueOf(control)]));

let source = "scenario";
let pending;

// A control that does not apply is disabled, which also keeps it out of the request.
function showWhatApplies() {
  const command = form.elements.command.value;
  for (const control of controls) {
    const box = control.closest(".control");
    const { commands, needs, unless } = box.dataset;
    box.hidden = commands !== "" && !commands.split(",").includes(command);
    control.disabled = box.hidden || (needs !== "" && !byId(needs).value) || (unless !== "" && byId(unless).value !== "");
  }
  byId("simulate").hidden = command === "advise";
}

// A scenario of the user's own goes after the #, which has room for it and is never sent.
function writeURL() {
  const query = new URLSearchParams();
  for (const control of controls) {
    if (valueOf(control) !== defaults.get(control)) query.set(control.name, valueOf(control));
  }
  const url = new URL(location.pathname, location.href);
  if (editor && byId("builtin").value) query.set("builtin", byId("builtin").value);
  else if (editor) url.hash = new URLSearchParams({ scenario: editor.value });
  url.search = query;
  history.replaceState(null, "", url);
}

async function readURL() {
  const query = new URLSearchParams(location.search);
  for (const control of controls.filter(({ name }) => query.has(name))) {
    const value = query.get(control.name);
    if (control.type === "checkbox") {
      control.checked = value !== "";
    } else {
      if (control.options && ![...control.options].some((option) => option.value === value)) control.add(new Option(value));
      control.value = value;
    }
    control.closest("details")?.setAttribute("open", "");
  }
  if (!editor) return;
  const own = new URLSearchParams(location.hash.slice(1)).get("scenario");
  if (own !== null) {
    useOwn(own, "scenario");
  } else {
    byId("builtin").value = query.get("builtin");
    if (!byId("builtin").value) byId("builtin").selectedIndex = 0;
    await useBuiltin();
  }
}

function useOwn(text, name) {
  if (editor.value !== text) editor.value = text;
  byId("builtin").value = "";
  source = name;
}

async function useBuiltin() {
  source = byId("builtin").value;
  editor.value = await (await fetch(`/builtin/${source}`)).text();
}

function showFaults(html) {
  faults.innerHTML = html;
  for (const control of controls) control.ariaInvalid = faults.querySelector(`[data-field="${control.name}"]`) ? "true" : null;
}

function post(extra, signal) {
  const body = new URLSearchParams(new FormData(form));
  if (editor) body.set("source", source);
  for (const [name, value] of Object.entries(extra)) body.set(name, value);
  return fetch("/answer", { method: "POST", body, signal });
}

const unreachable = "The explorer has stopped. Start it again with: fateroll serve";
let sampling = { trials: "0" };

async function ask(simulate) {
  pending?.abort();
  const { signal } = (pending = new AbortController());
  sampling = simulate ? {} : { trials: "0" };
  answer.setAttribute("aria-busy", "true");
  status.textContent = simulate ? "Rolling…" : "";
  try {
    const response = await post(sampling, signal);
    const html = await response.text();
    answer.innerHTML = response.ok ? html : "";
    showFaults(response.ok ? "" : html);
    status.textContent = response.ok && simulate ? [...answer.querySelectorAll("footer p")].find((p) => p.textContent.includes("simulated")).textContent : "";
  } catch {
    if (signal.aborted) return;
    answer.replaceChildren();
    status.textContent = unreachable;
  }
  answer.setAttribute("aria-busy", "false");
}

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function download(format) {
  try {
    const response = await post({ ...sampling, download: format });
    if (!response.ok) return showFaults(await response.text());
    save(await response.blob(), `fateroll-${form.elements.command.value.replace(" ", "-")}.${format}`);
  } catch {
    status.textContent = unreachable;
  }
}

function goToLine(number) {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  editor.scrollTop = (editor.scrollHeight * (number - 4)) / lines.length;
}

function refresh() {
  showWhatApplies();
  writeURL();
  return ask(false);
}

// Files are UTF-8, or UTF-16 with a byte order mark, which FileReader honours.
function openFile(file) {
  const reader = new FileReader();
  reader.onload = () => {
    useOwn(reader.result, file.name);
    refresh();
  };
  reader.readAsText(file.slice(0, 2 ** 20 + 1));
}

let timer;
form.addEventListener("input", async ({ target }) => {
  clearTimeout(timer);
  answer.setAttribute("aria-busy", "true");
  if (target.id === "file") return target.files[0] ? openFile(target.files[0]) : refresh();
  if (target.id === "builtin") {
    // The Back button brings a scenario of the user's own back.
    if (location.hash) history.pushState(null, "", location.pathname);
    await useBuiltin();
  }
  if (target === editor) useOwn(editor.value, scenarioFile.test(source) ? source : "scenario");
  timer = setTimeout(refresh, target === editor ? 400 : target.type === "text" ? 150 : 0);
});
const scenarioFile = /\.\w+$/;

form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
document.addEventListener("click", ({ target }) => {
  if (target.id === "simulate") ask(true);
  if (target.id === "save") save(new Blob([editor.value]), scenarioFile.test(source) ? source : `${source}.yaml`);
  if (target.dataset.download) download(target.dataset.download);
  if (target.dataset.line) goToLine(Number(target.dataset.line));
});
addEventListener("popstate", () => location.reload());

await readURL();
await refresh();
