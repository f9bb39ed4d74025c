// What the pages of a site have beyond their text: figures that pan and zoom, the search, and the sidebar.
(() => {
  "use strict";

  const smallestOpeningScale = 0.7;
  const panStep = 60;
  const byID = (id) => document.getElementById(id);

  function enliven(figure) {
    const [stage, drawing] = [figure.querySelector(".stage"), figure.querySelector(".drawing")];
    const { naturalWidth: width, naturalHeight: height } = drawing.querySelector("img");
    if (!width) return;
    const scale = Math.max(smallestOpeningScale, Math.min(1, (stage.clientWidth - 24) / width));
    figure.classList.add("live");
    stage.style.height = `${Math.min(height * scale + 24, innerHeight * 0.8)}px`;
    // A wheel or a finger that only passes over the figure must go on scrolling the page.
    const viewport = new Viewport(stage, (event) => event.ctrlKey || document.activeElement === stage);
    viewport.show(drawing, { width, height });
    viewport.fit(scale, scale);
    const commands = viewport.commands(panStep);
    stage.addEventListener("keydown", (event) => {
      if (!commands.has(event.key) || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      commands.get(event.key)();
    });
    for (const button of figure.querySelectorAll("[data-key]")) button.addEventListener("click", commands.get(button.dataset.key));
  }

  function fillSidebar(entries, address) {
    const isHere = (entry) => new URL(address(entry), location.href).pathname === location.pathname;
    const groups = new Map();
    for (const entry of entries) {
      const name = entry.group ?? (entry.kind === "Coordinator" ? "Coordinators" : "Screens");
      groups.set(name, groups.get(name) ?? []).get(name).push(entry);
    }
    const item = (entry) => {
      const link = element("a", { href: address(entry), "aria-current": isHere(entry) && "page" }, entry.name);
      return element("li", {}, link, entry.kind === "Coordinator" && entry.group && element("small", {}, " coordinator"));
    };
    const sections = [...groups].map(([name, own]) => {
      const isOpen = own.some(isHere) || entries.length <= 30 || groups.size === 1;
      return element("details", { open: isOpen && "open" }, element("summary", {}, name), element("ul", {}, own.map(item)));
    });
    const sidebar = byID("sidebar");
    sidebar.querySelector("nav").replaceChildren(...sections);
    sidebar.hidden = false;
    sidebar.open = innerWidth > 900;
    const current = sidebar.querySelector("[aria-current]");
    if (current && sidebar.open) sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 2;
  }

  window.flowmapIndex = (entries) => {
    const address = (entry) => document.body.dataset.root + entry.path;
    fillSidebar(entries, address);
    new Search(byID("search"), byID("matches"), entries, (entry) => (location.href = address(entry)));
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target === byID("search") || event.metaKey) return;
      event.preventDefault();
      byID("search").focus();
    });
  };

  addEventListener("load", () => document.querySelectorAll("figure:has(.stage)").forEach(enliven));
})();
