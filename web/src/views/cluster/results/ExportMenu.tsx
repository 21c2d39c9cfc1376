import { useState } from "preact/hooks";
import { call, type Problem, problemOf } from "../../../engine";
import type { ClusterFile } from "../../../engine/api.gen";
import { download } from "../../../export";
import { t } from "../../../i18n";
import { Hideable, keepFile } from "../../../keep";
import { navigate } from "../../../shell";
import { Dialog, Menu, MenuHeading, MenuItem, ProblemMessage } from "../../../ui";
import { target } from "../state";
import { currentRequest, job } from "../work";

const save = ({ name, bytes, type }: ClusterFile) => download(name, bytes, type);

async function train({ bytes }: ClusterFile): Promise<void> {
  const { trainOn } = await import("../../train/handoff");
  const { word, pos, language } = target.value ?? {};
  const senses = job.value.senses?.flatMap(({ label, synsets }) => (label ? [{ label, synsets }] : []));
  trainOn({ source: { file: keepFile(bytes), options: {} }, word, pos, language, senses });
}

export function ExportMenu() {
  const [problem, setProblem] = useState<Problem>();
  const exporting = (format: string, use: (file: ClusterFile) => unknown) => () => {
    const run = currentRequest();
    if (!run) return;
    call("cluster.export", { run, format })
      .then(use)
      .catch((error) => setProblem(problemOf(error)));
  };
  return (
    <>
      <Menu small kind="quiet" label={t("Export", "Exportar")}>
        <MenuHeading>{t("Download the answers", "Descargar las respuestas")}</MenuHeading>
        <MenuItem icon="download" onClick={exporting("csv", save)}>
          {t("CSV, for a spreadsheet", "CSV, para una hoja de cálculo")}
        </MenuItem>
        <MenuItem icon="download" onClick={exporting("json", save)}>
          JSON
        </MenuItem>
        <MenuItem icon="download" onClick={exporting("answers", save)}>
          {t("Senseval answers", "Respuestas de Senseval")}
        </MenuItem>
        <Hideable id="navigation">
          <MenuHeading>{t("Go on with these sentences", "Seguir con estas frases")}</MenuHeading>
          <MenuItem
            icon="right"
            onClick={exporting("labelled", train)}
            hint={t(
              "With their labels or, lacking those, their clusters",
              "Con sus etiquetas o, a falta de ellas, sus grupos",
            )}
          >
            {t("Train a classifier on them", "Entrenar un clasificador con ellas")}
          </MenuItem>
          <MenuItem icon="right" onClick={() => navigate("experiments")}>
            {t("Run the paper’s experiments", "Hacer los experimentos del artículo")}
          </MenuItem>
        </Hideable>
      </Menu>
      {problem && (
        <Dialog title={t("Nothing was exported", "No se ha exportado nada")} onClose={() => setProblem(undefined)}>
          <ProblemMessage problem={problem} />
        </Dialog>
      )}
    </>
  );
}
