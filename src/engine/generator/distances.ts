import type { PullGraph } from './pull-graph.ts';

/** A box line is a straight run of one box. A box change is a switch of box; the first box counts. */
type Unit = 'line' | 'change';

/** The minimum box lines or box changes from each node to a win. */
export class Distances {
  readonly toWin: Int32Array;
  /** The nodes, nearest first. */
  readonly order: Int32Array;
  /** The last pull of a best path from a win to each node, and the pull before each pull. */
  private readonly lastEdge: Int32Array;
  private readonly previousEdge: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly graph: PullGraph,
    private readonly unit: Unit,
  ) {
    this.toWin = new Int32Array(graph.firstEdge.length);
    this.order = new Int32Array(graph.firstEdge.length);
    this.lastEdge = new Int32Array(graph.firstEdge.length);
    this.previousEdge = new Int32Array(graph.target.length);
    this.queue = new Int32Array(graph.target.length);
  }

  /** A breadth-first search in which a pull is free if it continues the previous line or box. */
  measure(): void {
    const { toWin, order, lastEdge, previousEdge, queue } = this;
    const { nodes, wins, firstEdge, target, pull } = this.graph;
    const { beside } = this.graph.grid;
    const ignored = this.unit === 'change' ? 3 : 0;
    const UNSEEN = -2;
    previousEdge.fill(UNSEEN, 0, firstEdge[nodes]);
    toWin.fill(0, 0, wins).fill(-1, wins, nodes);
    lastEdge.fill(-1, 0, wins);
    for (let node = 0; node < wins; node++) order[node] = node;

    for (let distance = 1, done = 0, found = wins; done < found; distance++) {
      let queued = 0;
      for (; done < found; done++) {
        const node = order[done]!;
        for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
          if (previousEdge[edge] !== UNSEEN) continue;
          previousEdge[edge] = lastEdge[node]!;
          queue[queued++] = edge;
        }
      }
      for (let at = 0; at < queued; at++) {
        const edge = queue[at]!;
        const node = target[edge]!;
        if (toWin[node]! < 0) {
          toWin[node] = distance;
          lastEdge[node] = edge;
          order[found++] = node;
        }
        const continuation = (beside[pull[edge]!]! * 4 + (pull[edge]! & 3)) | ignored;
        for (let next = firstEdge[node]!; next < firstEdge[node + 1]!; next++) {
          if (previousEdge[next] !== UNSEEN || (pull[next]! | ignored) !== continuation) continue;
          previousEdge[next] = edge;
          queue[queued++] = next;
        }
      }
    }
  }

  /** The edges of a best path from a node to a win, in the order that a player pushes them. */
  pathFrom(node: number): number[] {
    const edges: number[] = [];
    for (let edge = this.lastEdge[node]!; edge >= 0; edge = this.previousEdge[edge]!) edges.push(edge);
    return edges;
  }
}
