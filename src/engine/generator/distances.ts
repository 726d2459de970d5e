import type { PullGraph } from './pull-graph.ts';
import { BESIDE } from './room.ts';

/** A box line is a straight run of one box. A box change is a start on another box, the first included. */
type Unit = 'line' | 'change';

/** For each node of a graph, the exact fewest box lines or box changes to a win. */
export class Distances {
  readonly of: Int32Array;
  /** The nodes, nearest first. */
  readonly order: Int32Array;
  /** The last pull of a best way from a win to each node, and the pull before each pull. */
  private readonly arrival: Int32Array;
  private readonly before: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly graph: PullGraph,
    private readonly unit: Unit,
  ) {
    this.of = new Int32Array(graph.firstEdge.length);
    this.order = new Int32Array(graph.firstEdge.length);
    this.arrival = new Int32Array(graph.firstEdge.length);
    this.before = new Int32Array(graph.target.length);
    this.queue = new Int32Array(graph.target.length);
  }

  /** A breadth-first search in which a pull is free if it carries on the unit of the pull before it. */
  measure(): void {
    const { of, order, arrival, before, queue } = this;
    const { nodes, wins, firstEdge, target, pull } = this.graph;
    const ignored = this.unit === 'change' ? 3 : 0;
    const UNSEEN = -2;
    before.fill(UNSEEN, 0, firstEdge[nodes]);
    of.fill(0, 0, wins).fill(-1, wins, nodes);
    arrival.fill(-1, 0, wins);
    for (let node = 0; node < wins; node++) order[node] = node;

    for (let distance = 1, done = 0, found = wins; done < found; distance++) {
      let queued = 0;
      for (; done < found; done++) {
        const node = order[done]!;
        for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
          if (before[edge] !== UNSEEN) continue;
          before[edge] = arrival[node]!;
          queue[queued++] = edge;
        }
      }
      for (let at = 0; at < queued; at++) {
        const edge = queue[at]!;
        const node = target[edge]!;
        if (of[node]! < 0) {
          of[node] = distance;
          arrival[node] = edge;
          order[found++] = node;
        }
        const onward = (BESIDE[pull[edge]!]! * 4 + (pull[edge]! & 3)) | ignored;
        for (let next = firstEdge[node]!; next < firstEdge[node + 1]!; next++) {
          if (before[next] !== UNSEEN || (pull[next]! | ignored) !== onward) continue;
          before[next] = edge;
          queue[queued++] = next;
        }
      }
    }
  }

  /** The edges of a best way from a node to a win, in the order that a player makes them as pushes. */
  wayFrom(node: number): number[] {
    const edges: number[] = [];
    for (let edge = this.arrival[node]!; edge >= 0; edge = this.before[edge]!) edges.push(edge);
    return edges;
  }
}
