import { PbfWriter } from "pbf";
import { type Attributes, ELEMENT_TYPES } from "./graph.ts";

export type OnnxGraph = {
  nodes: { op: string; inputs: string[]; output: string; attributes: Attributes; body?: OnnxGraph }[];
  constants: { name: string; shape: number[]; values: Float32Array | BigInt64Array }[];
  inputs: { name: string; type: ElementType }[];
  /** A loop's outputs must state their `width`. */
  outputs: { name: string; type: ElementType; width?: number }[];
};

export type ElementType = keyof typeof ELEMENT_TYPES;

const [IR_VERSION, OPSET] = [8, 17];
const [FLOAT, INT, GRAPH, INTS] = [1, 2, 5, 7];
const FLOAT_ATTRIBUTES = new Set(["epsilon"]);

/** Serialises a ModelProto. The field numbers are those of onnx.proto. */
export function encodeModel(model: OnnxGraph): Uint8Array {
  const out = new PbfWriter();
  const message = (field: number, write: () => void): void => out.writeMessage(field, write, undefined);
  const attribute = (name: string, value: number | number[]): void => {
    const type = Array.isArray(value) ? INTS : FLOAT_ATTRIBUTES.has(name) ? FLOAT : INT;
    out.writeStringField(1, name);
    out.writeVarintField(20, type);
    if (type === FLOAT) out.writeFloatField(2, value as number);
    else for (const item of [value].flat()) out.writeVarintField(type === INT ? 3 : 8, item);
  };
  const shape = (width: number): void => {
    message(1, () => out.writeStringField(2, "rows"));
    message(1, () => out.writeVarintField(1, width));
  };
  const values = (field: number, list: OnnxGraph["outputs"]): void => {
    for (const { name, type, width } of list) {
      message(field, () => {
        out.writeStringField(1, name);
        message(2, () =>
          message(1, () => {
            out.writeVarintField(1, ELEMENT_TYPES[type]);
            if (width) message(2, () => shape(width));
          }),
        );
      });
    }
  };
  const loopBody = (body: OnnxGraph): void => {
    out.writeStringField(1, "body");
    out.writeVarintField(20, GRAPH);
    message(6, () => write(body));
  };
  const write = (graph: OnnxGraph): void => {
    out.writeStringField(2, "metier");
    for (const node of graph.nodes) {
      message(1, () => {
        for (const name of node.inputs) out.writeStringField(1, name);
        const { body } = node;
        // Nothing reads the first output of a loop, its last state, or of TopK, whose second is the places.
        if (body || node.op === "TopK") out.writeStringField(2, `${node.output}.first`);
        if (body) message(5, () => loopBody(body));
        out.writeStringField(2, node.output);
        out.writeStringField(4, node.op);
        for (const [name, value] of Object.entries(node.attributes)) message(5, () => attribute(name, value));
      });
    }
    for (const { name, shape, values } of graph.constants) {
      message(5, () => {
        for (const size of shape) out.writeVarintField(1, size);
        out.writeVarintField(2, values instanceof Float32Array ? ELEMENT_TYPES.float32 : ELEMENT_TYPES.int64);
        out.writeStringField(8, name);
        out.writeBytesField(9, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
      });
    }
    values(11, graph.inputs);
    values(12, graph.outputs);
  };
  out.writeVarintField(1, IR_VERSION);
  message(8, () => out.writeVarintField(2, OPSET));
  message(7, () => write(model));
  return out.finish();
}
