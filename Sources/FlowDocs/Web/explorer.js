// Ties the explorer together. All its state is in the address, so that every state has a link:
// #view=KEY&select=ID&step=NUMBER, or while tapping through #view=KEY&at=KIND:ID&at=…
(() => {
  "use strict";

  const byID = (id) => document.getElementById(id);
  const app = new App(JSON.parse(byID("data").textContent));
  const [stage, panel] = [byID("stage"), byID("details")];
  const viewport = new Viewport(stage);
  const details = new Details(app, addressOf);
  const phone = new Phone(app, (stack) => address({ view: state.view, stack }));
  const [map, storyboard, tree, wholeFlow] = ["map", "storyboard", "tree", "flow"].map((key) => app.viewsByKey.get(key));
  const isPhone = innerWidth <= 760;
  const smallestOpeningScale = isPhone ? 0.75 : 0.62;
  const panStep = 60;

  let state = {};
  // The view on the stage, and each of its SVG groups with what it stands for.
  let shown = { parts: [] };
  let shownStack;

  function address({ view, node, step, stack }) {
    const fields = new URLSearchParams({ view: view.key });
    for (const field of stack?.fields ?? []) fields.append("at", field);
    if (node) fields.set("select", node.id);
    if (step !== undefined) fields.set("step", step + 1);
    return `#${fields}`;
  }

  // The views of the whole app stay on the stage for screens and journeys. A coordinator is always gone into.
  function addressOf(node, step) {
    const stays = state.view && [map, storyboard, wholeFlow].includes(state.view) && (node.owner || step !== undefined);
    return address({ view: stays ? state.view : app.viewOf(app.journey(node)[step] ?? node), node, step });
  }

  function readAddress() {
    const fields = new URLSearchParams(location.hash.slice(1));
    if (fields.has("at")) {
      const stack = Stack.read(app, fields.getAll("at"));
      return { view: app.viewsByKey.get(fields.get("view")) ?? map, node: stack.top?.node, stack };
    }
    const node = app.byID.get(fields.get("select"));
    const steps = node ? app.journey(node) : [];
    const step = Number(fields.get("step")) - 1;
    const view = app.viewsByKey.get(fields.get("view")) ?? (node ? app.viewOf(node) : map);
    return step in steps ? { view, node, step, trail: steps.slice(0, step + 1) } : { view, node };
  }

  function go(destination) {
    if (destination) location.hash = destination;
  }

  // A site keeps each diagram in a script of its own, which file:// allows where it forbids a fetch.
  function loadSVG(view) {
    view.loading ??= new Promise((resolve, reject) => {
      if (view.svg) return resolve(view.svg);
      const script = element("script", { src: view.script });
      script.addEventListener("diagram", (event) => resolve(event.detail));
      script.addEventListener("error", () => reject(new Error(`${view.script} is missing.`)));
      document.head.append(script);
    });
    return view.loading;
  }

  function draw(view, svg) {
    const drawing = document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    // As an image it would hide its buttons from screen readers.
    drawing.setAttribute("role", "group");
    const groups = new Map([...drawing.querySelectorAll("g[id]")].map((group) => [group.id, group]));
    const parts = view.elements
      .filter(({ id }) => groups.has(id))
      .map((part) => ({
        ...part,
        group: groups.get(part.id),
        node: app.nodes[part.node],
        moves: (part.moves ?? []).map((index) => app.moves[index]),
      }));
    for (const { group, node, card, isStub } of parts.filter((part) => part.node && !part.from)) {
      group.setAttribute("tabindex", "0");
      group.setAttribute("role", "button");
      group.setAttribute("aria-label", card && isStub ? `Move to ${node.name}` : `${node.name}, ${node.kind.toLowerCase()}`);
      group.addEventListener("click", () => go(addressOf(node)));
      group.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && go(addressOf(node)));
      group.addEventListener("focus", () => group.matches(":focus-visible") && viewport.reveal(group));
    }
    const hadFocus = stage.contains(document.activeElement);
    viewport.show(drawing);
    shown = { view, parts };
    if (hadFocus) stage.focus();
  }

  function partOf(node) {
    const parts = shown.parts.filter((part) => node && part.node === node && !part.from);
    return parts.find((part) => !part.isStub) ?? parts[0];
  }

  // A screen lights up with its ways in and out; a journey, with the steps taken so far.
  function light() {
    const { node, trail } = state;
    const current = partOf(trail?.at(-1) ?? node);
    const moves = new Set(trail?.map((step) => app.moves[step.move]) ?? (node ? [...node.waysIn, ...node.waysOut] : []));
    const lit = new Set((trail ?? [node]).map((step) => partOf(step)?.id));
    for (const part of shown.parts.filter((part) => part.from)) {
      const touches = !trail && current && [part.from, part.to].includes(current.id);
      if (touches || part.moves.some((move) => moves.has(move))) [part.id, part.from, part.to].forEach((id) => lit.add(id));
    }
    for (const row of shown.parts.filter((part) => part.card)) {
      if (row.moves.some((move) => moves.has(move))) lit.add(row.id).add(row.card);
      if (row.card === current?.id) lit.add(row.id);
    }
    for (const part of shown.parts) {
      part.group.classList.toggle("lit", lit.has(part.id));
      part.group.classList.toggle("current", part === current);
    }
    stage.classList.toggle("dimmed", Boolean(current && (trail || node.owner)));
    return current;
  }

  function describe(current) {
    const { view, node, step, stack } = state;
    const screenshot = current?.group.querySelector("image")?.href.baseVal;
    const content = stack ? phone.panel(stack, shownStack) : !node ? details.overview() : state.trail ? details.journey(node, step) : details.node(node, screenshot);
    const focused = panel.contains(document.activeElement) && document.activeElement.id;
    shownStack = stack;
    panel.parentElement.classList.toggle("tapping", Boolean(stack));
    panel.replaceChildren(element("div", {}, content));
    panel.scrollTop = 0;
    if (focused !== false) (byID(stack ? "phone" : focused || "next") ?? panel).focus({ preventScroll: true });
    if (!stack) panel.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    const keepsPlace = (own) => [map, storyboard].includes(own) && stack;
    const tab = (own) => element("a", { href: address({ view: own, stack: keepsPlace(own) || undefined }), "aria-current": own === view && "page" }, own.title);
    const start = address(stack ? { view } : { view: view === storyboard ? view : map, stack: new Stack(app) });
    byID("views").replaceChildren(...[...new Set([map, storyboard, tree, wholeFlow, view])].filter(Boolean).map(tab));
    Object.assign(byID("tap"), { href: start, textContent: stack ? "Stop tapping" : "Tap through" });
    byID("views").querySelector("[aria-current]").scrollIntoView({ block: "nearest", inline: "nearest" });
    document.title = `${node?.name ?? view.title} – ${app.name}`;
  }

  async function update() {
    const wanted = (state = readAddress());
    const isNewView = shown.view !== wanted.view;
    if (isNewView) {
      const svg = await loadSVG(wanted.view).catch((error) => error);
      if (state !== wanted) return;
      if (svg instanceof Error) {
        shown = { parts: [] };
        stage.replaceChildren(element("p", { role: "alert" }, svg.message));
      } else {
        draw(wanted.view, svg);
      }
    }
    const current = light();
    describe(current);
    if (isNewView) viewport.fit(smallestOpeningScale);
    const launch = app.nodes[app.launchPoints[0]];
    const focus = current ?? (isNewView && ([map, storyboard].includes(wanted.view) ? shown.parts[0] : partOf(launch)));
    if (focus) viewport.reveal(focus.group);
  }

  function goUp() {
    const { view, node, trail, stack } = state;
    if (stack) return go(address({ view, stack: stack.exit ? stack.leave("pop") : undefined }));
    if (trail) return go(address({ view, node }));
    if ([map, storyboard, tree, wholeFlow].includes(view)) return node && go(address({ view }));
    go(node?.owner ? addressOf(node.owner) : address({ view: map }));
  }

  const commands = new Map([
    ["/", () => byID("search").focus()],
    ...viewport.commands(panStep),
    ["[", () => go(byID("previous")?.hash)],
    ["]", () => go(state.trail ? byID("next")?.hash : state.node && addressOf(state.node, 0))],
    ["Escape", goUp],
  ]);

  addEventListener("keydown", (event) => {
    const scrollsPanel = event.key.startsWith("Arrow") && panel.contains(event.target);
    // Many keyboards type brackets with Option or AltGr.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && event.key.length > 1);
    if (event.target === byID("search") || scrollsPanel || isShortcut || !commands.has(event.key)) return;
    event.preventDefault();
    commands.get(event.key)();
  });
  for (const button of document.querySelectorAll("[data-key]")) {
    button.addEventListener("click", commands.get(button.dataset.key));
  }
  stage.addEventListener("click", (event) => {
    if (!event.target.closest("[role=button]") && state.node && !state.trail && !state.stack) go(address({ view: state.view }));
  });
  new Search(byID("search"), byID("matches"), app.nodes, (node) => {
    stage.focus();
    go(addressOf(node));
  });
  addEventListener("hashchange", update);
  update();
})();
