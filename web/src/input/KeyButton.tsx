import { type Problem, problemOf } from "../engine";
import { t } from "../i18n";
import { Button } from "../ui";
import { FileButton } from "./FileButton";
import { keepPicked } from "./files";
import type { Source } from "./source";

interface KeyButtonProps {
  value: Source;
  onChange: (source: Source) => void;
  onProblem: (problem: Problem | undefined) => void;
}

/** Adds or removes a source's file of right answers. */
export function KeyButton({ value, onChange, onProblem }: KeyButtonProps) {
  if (value.key) {
    return (
      <Button small icon="close" onClick={() => onChange({ ...value, key: undefined })}>
        {t("Remove the key", "Quitar la clave")}
      </Button>
    );
  }
  const add = async ([picked]: File[]) => {
    onProblem(undefined);
    try {
      if (picked) onChange({ ...value, key: await keepPicked(picked) });
    } catch (error) {
      onProblem(problemOf(error));
    }
  };
  const words = t("Add a key", "Añadir una clave");
  return (
    <FileButton
      small
      icon="plus"
      label={`${words}: ${t("a file of right answers", "un archivo de respuestas correctas")}`}
      onFiles={add}
    >
      {words}
    </FileButton>
  );
}
