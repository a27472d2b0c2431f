import { parentPort, workerData } from "node:worker_threads";
import type { Board } from "../../rules/board.js";
import type { Position } from "../../rules/position.js";
import { deadlockFinder } from "../../solver/deadlock.js";

const isDeadlocked = deadlockFinder(workerData as Board);
parentPort?.on("message", (position: Position) => parentPort?.postMessage(isDeadlocked(position)));
