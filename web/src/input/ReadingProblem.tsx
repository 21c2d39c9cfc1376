import type { Problem } from "../engine";
import { say, t } from "../i18n";
import { Button, mayPass, Notice, ProblemMessage } from "../ui";

interface ReadingProblemProps {
  problem: Problem | undefined;
  onEncoding: (encoding: string) => void;
  onRetry?: () => void;
}

export const encodingNames = { "windows-1252": "Windows-1252", macintosh: "Mac Roman" };

/** Says why a file cannot be read, and offers the likely encodings when that is the cause. */
export function ReadingProblem({ problem, onEncoding, onRetry }: ReadingProblemProps) {
  if (problem?.code !== "encoding") {
    return <ProblemMessage problem={problem} onRetry={mayPass(problem) ? onRetry : undefined} />;
  }
  const choices = Object.entries(encodingNames).map(([encoding, name], at) => (
    <Button key={encoding} small kind={at === 0 ? "primary" : "plain"} onClick={() => onEncoding(encoding)}>
      {at === 0 ? t(`Read as ${name}`, `Leer como ${name}`) : name}
    </Button>
  ));
  return (
    <Notice tone="bad" actions={choices}>
      {say(problem.message)}
    </Notice>
  );
}
