// Users' text reaches the page only as text nodes and attribute values, through this function.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) made.setAttribute(name, value);
  }
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

// What every page shares: the theme switch, and reloading after a rebuild.
(() => {
  "use strict";

  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const themeKey = "flowmap-theme";

  // Storage throws where a browser's privacy settings forbid it.
  function chosenTheme() {
    try {
      return localStorage.getItem(themeKey);
    } catch {
      return null;
    }
  }

  function applyTheme() {
    root.dataset.theme = chosenTheme() ?? (system.matches ? "dark" : "light");
  }

  function switchTheme() {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try {
      if ((root.dataset.theme === "dark") === system.matches) localStorage.removeItem(themeKey);
      else localStorage.setItem(themeKey, root.dataset.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  }

  applyTheme();
  system.addEventListener("change", applyTheme);
  document.addEventListener("click", (event) => {
    if (event.target.closest("#theme")) switchTheme();
  });

  // A page on file:// may not fetch, but may load a script. Published sites never poll.
  const stampPath = document.currentScript.dataset.stamp;
  const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (!stampPath || !isLocal) return;

  let firstStamp;
  window.flowmapStamp = (stamp) => {
    firstStamp ??= stamp;
    if (stamp !== firstStamp) location.reload();
  };

  function readStamp() {
    const script = document.createElement("script");
    script.src = `${stampPath}?${Date.now()}`;
    script.onload = script.onerror = () => script.remove();
    document.head.append(script);
  }

  readStamp();
  setInterval(() => document.hidden || readStamp(), 1000);
})();
