import { parentPort, workerData } from "node:worker_threads";
import { buildTablebase } from "../../analysis/tablebase.js";
import type { Board } from "../../rules/board.js";

const tablebase = buildTablebase(workerData as Board);
const buffers = tablebase ? [tablebase.table.keys.buffer, tablebase.table.slots.buffer] : [];
parentPort?.postMessage(tablebase, buffers as ArrayBuffer[]);
