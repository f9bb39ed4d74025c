// The app that the explorer shows, with the look-ups that its parts need. `ExplorerData.swift` writes the data.
class App {
  constructor(data) {
    Object.assign(this, data);
    this.byID = new Map(this.nodes.map((node) => [node.id, node]));
    this.viewsByKey = new Map(this.views.map((view) => [view.key, view]));
    for (const node of this.nodes) Object.assign(node, { waysIn: [], waysOut: [], screens: [], links: [] });
    for (const node of this.nodes) {
      node.owner = this.nodes[node.owner];
      node.owner?.screens.push(node);
      node.kind = node.owner ? "Screen" : node.isImplied ? "Group" : "Coordinator";
      // The coordinator to name beside a screen.
      node.place = node.owner?.isImplied ? undefined : node.owner;
    }
    for (const move of this.moves) {
      move.from = this.nodes[move.from];
      move.to = move.to.map((index) => this.nodes[index]);
      move.from?.waysOut.push(move);
      for (const node of new Set([...move.to, ...(move.shows ?? []).map((index) => this.nodes[index])])) {
        node.waysIn.push(move);
      }
    }
    for (const link of this.deepLinks) this.nodes[link.to]?.links.push(link);
  }

  viewOf(node) {
    return this.viewsByKey.get((node.owner ?? node).view);
  }

  // The nodes from launch to `node`; none where launch does not lead there.
  journey(node) {
    const steps = [];
    for (let step = node; step?.isReached; step = this.nodes[step.previous]) steps.push(step);
    return steps.reverse();
  }

  // Names and titles that start with the query come first, then those that hold it, then types, summaries and deep links.
  search(query) {
    const fold = (text) => (text ?? "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const wanted = fold(query.trim());
    if (!wanted) return [];
    const ranks = [[], [], [], []];
    for (const node of this.nodes) {
      const names = [fold(node.name), fold(node.title)];
      const rest = [node.type, node.summary, ...node.links.map((link) => link.pattern)];
      const matches = [
        names.includes(wanted),
        names.some((name) => name.startsWith(wanted)),
        names.some((name) => name.includes(wanted)),
      ];
      ranks[[...matches, rest.some((text) => fold(text).includes(wanted))].indexOf(true)]?.push(node);
    }
    return ranks.flat();
  }
}

// Users' text reaches the page only as text nodes and attribute values, through this function.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) made.setAttribute(name, value);
  }
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}
