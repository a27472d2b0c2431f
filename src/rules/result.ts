/** Bad input comes back as a sentence for the player; only our own bugs throw. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly problem: string;
}

export const success = <T>(value: T): Result<T> => ({ ok: true, value });

export const failure = (problem: string): Failure => ({ ok: false, problem });

/** For input that the program made itself, where a failure is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problem);
  return result.value;
}
