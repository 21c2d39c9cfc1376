import { useEffect, useState } from "preact/hooks";
import { useCall } from "../../engine";
import type { TagExportRequest } from "../../engine/api.gen";
import { download } from "../../export";
import { t } from "../../i18n";
import { Hideable } from "../../keep";
import { Menu, MenuItem, ProblemMessage, Progress } from "../../ui";
import { request } from "./work";

const formats = () => [
  { format: "csv", name: "senses.csv", label: t("CSV, for a spreadsheet", "CSV, para una hoja de cálculo") },
  { format: "answers", name: "senses.txt", label: t("Answers, for a scorer", "Respuestas, para un evaluador") },
  { format: "json", name: "senses.json", label: "JSON" },
];

/** A menu that tags the whole text and saves it, and the progress of that work. */
export function useExports() {
  const [asked, setAsked] = useState<TagExportRequest>();
  const file = useCall("tag.export", () => asked);
  const content = file.busy ? undefined : file.value?.content;
  useEffect(() => {
    const name = formats().find(({ format }) => format === asked?.format)?.name;
    if (!content || !name) return;
    download(name, content);
    setAsked(undefined);
  }, [content]);
  const menu = (
    <Hideable id="export">
      <Menu small hideLabel icon="download" label={t("Save the senses", "Guardar los sentidos")}>
        {formats().map(({ format, label }) => (
          <MenuItem key={format} onClick={() => setAsked({ ...request.value, format })}>
            {label}
          </MenuItem>
        ))}
      </Menu>
    </Hideable>
  );
  const status = file.busy ? (
    <Progress
      label={t("Annotating the whole text…", "Anotando todo el texto…")}
      {...file.progress.value}
      onCancel={() => setAsked(undefined)}
    />
  ) : (
    <ProblemMessage problem={file.problem} onRetry={file.retry} />
  );
  return { menu, status };
}
