import { type ReactNode, useState } from 'react';

/** Does a piece of work. If it fails, the notice says `what` happened, and why. */
export type Attempt = (what: string, work: () => unknown) => Promise<void>;

export function useAttempt(): [attempt: Attempt, notice: ReactNode] {
  const [problem, setProblem] = useState<string>();
  const attempt: Attempt = async (what, work) => {
    setProblem(undefined);
    try {
      await work();
    } catch (error) {
      setProblem(`${what}: ${(error as Error).message}.`);
    }
  };
  const notice = problem && (
    <p className="notice" role="alert">
      {problem}
    </p>
  );
  return [attempt, notice];
}
