import { createRequire } from "node:module";
import type * as Ort from "onnxruntime-common";
import { MetierError } from "../errors.ts";
import type { Feeds } from "./feeds.ts";
import { type Node, topological } from "./graph.ts";
import { dequantize, type Matrix, type Table } from "./matrix.ts";
import { encodeModel, type OnnxGraph } from "./onnx.ts";

export type Weights = Record<string, Table>;

/** Computes the outputs. `given` supplies the nodes that were named as known, and dropout masks. */
export type Network = (feeds: Feeds, given?: Map<Node, Matrix>) => Promise<Matrix[]>;

function loadRuntime(): typeof Ort {
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (cause) {
    const platforms = "Linux with glibc (not Alpine), macOS and Windows, on x64 or arm64";
    throw new MetierError("UNSUPPORTED_PLATFORM", `The numeric runtime did not load. It needs ${platforms}.`, {
      cause,
    });
  }
}

type Options = {
  /** Weights that are built in. Only then is a row's result the same in any batch. Others are fed by name. */
  constants?: Weights;
  known?: ReadonlySet<Node>;
  threads?: number;
};

export async function compile(outputs: Node[], { constants = {}, known, threads = 1 }: Options = {}): Promise<Network> {
  const { InferenceSession, Tensor } = loadRuntime();
  const ids = new Map<Node, string>();
  const fed = new Map<string, Node | string>();
  const idOf = (node: Node): string => ids.get(node) as string;
  /** A loop's step is a graph of its own, which sees the values of the one around it. */
  function describe(outputs: Node[], stepInputs?: Node[]): OnnxGraph {
    const graph: OnnxGraph = { nodes: [], constants: [], inputs: [], outputs: [] };
    for (const node of stepInputs ?? []) {
      ids.set(node, `#${ids.size}`);
      graph.inputs.push({ name: idOf(node), type: "float32" });
    }
    for (const node of topological(outputs, known)) {
      if (ids.has(node)) continue;
      const { leaf, body } = node;
      const name = leaf && "name" in leaf ? leaf.name : undefined;
      const id = name ?? `#${ids.size}`;
      ids.set(node, id);
      if (leaf?.kind === "constant") {
        graph.constants.push({ name: id, shape: [leaf.values.length], values: leaf.values });
      } else if (leaf?.kind === "weight" && constants[id]) {
        const table = constants[id];
        const values = table.data instanceof Float32Array ? table.data : dequantize(table).data;
        graph.constants.push({ name: id, shape: [table.rows, table.columns], values });
      } else if (leaf || known?.has(node)) {
        if (!fed.has(id)) graph.inputs.push({ name: id, type: leaf?.kind === "indices" ? "int32" : "float32" });
        fed.set(id, name ?? node);
      } else {
        graph.nodes.push({
          op: node.op,
          inputs: node.inputs.slice(0, body?.inputs.length).map(idOf),
          output: id,
          attributes: node.attributes ?? {},
          body: body && describe(body.outputs, body.inputs),
        });
      }
    }
    graph.outputs = [...new Set(outputs)].map((node) => ({
      name: idOf(node),
      type: "float32",
      width: stepInputs && node.width,
    }));
    return graph;
  }
  const graph = describe(outputs);
  const names = outputs.map(idOf);
  const session = await InferenceSession.create(encodeModel(graph), {
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // A pattern is kept for every input shape, and postings come in all lengths.
    enableMemPattern: false,
    logSeverityLevel: 3,
  });
  return async (feeds, given = new Map()) => {
    const tensors: Record<string, Ort.Tensor> = {};
    for (const [id, source] of fed) {
      const { rows, columns, data } = (typeof source === "string" ? feeds[source] : given.get(source)) as Matrix;
      tensors[id] = new Tensor(data, [rows, columns]);
    }
    const results = await session.run(tensors);
    return names.map((name) => {
      const { dims, data } = results[name];
      return { rows: dims[0], columns: data.length / dims[0], data: data as Float32Array };
    });
  };
}
