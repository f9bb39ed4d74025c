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
      node.others = [node.type, node.summary];
    }
    for (const move of this.moves) {
      move.from = this.nodes[move.from];
      move.to = move.to.map((index) => this.nodes[index]);
      move.sender = this.nodes[move.sender];
      for (const node of [move.from, move.sender]) node?.waysOut.push(move);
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
}
