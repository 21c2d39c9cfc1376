import { type Example, examples } from "../../examples";
import { say, t } from "../../i18n";
import { FileButton, SourceInput, TextOrFile } from "../../input";
import {
  Button,
  Disclosure,
  languageOf,
  ProblemMessage,
  partsOfSpeech,
  posName,
  Select,
  Step,
  TextField,
  TextLanguage,
} from "../../ui";
import { ExampleMenu, ExampleNote } from "../../ui/Examples";
import { openModel, takeFiles } from "./intake";
import { problemAt, run } from "./run";
import { changeData, changeOwn, data, listAll, openExample, ownData, showsOwn } from "./work";

function visitName(example: Example | undefined): string {
  const { model } = data.value;
  if (model) return `${t("Model", "Modelo")}: ${model.name ?? ""}`;
  return example
    ? `${t("Example", "Ejemplo")}: ${say(example.title)}`
    : t("Labels made in Cluster", "Etiquetas hechas en Agrupar");
}

function Visit() {
  const example = examples.value.find(({ id }) => id === data.value.example);
  return (
    <div class="row train-visit small">
      <span class="grow">{visitName(example)}</span>
      {example && <ExampleNote example={example} />}
    </div>
  );
}

/** The word is asked for only when the file is about one. */
function TargetFields() {
  const { word = "", pos = "", language } = data.value;
  const words = run.value?.words ?? [];
  const [found] = words;
  const proposed = t("Automatic", "Automática") + (found && !pos ? ` (${posName(found.pos)})` : "");
  return (
    <>
      {(words.length <= 1 || word) && (
        <div class="train-pair">
          <TextField
            label={t("Word", "Palabra")}
            value={word}
            placeholder={found?.word}
            onChange={(typed) => changeData({ word: typed || undefined })}
          />
          <Select
            label={t("Part of speech", "Categoría")}
            value={pos}
            options={[
              { value: "", label: proposed },
              ...partsOfSpeech.map((value) => ({ value, label: posName(value) })),
            ]}
            onChange={(chosen) => changeData({ pos: chosen || undefined })}
          />
        </div>
      )}
      <TextLanguage
        inline
        value={language ?? languageOf(run.value?.language)}
        onChange={(chosen) => changeData({ language: chosen })}
      />
    </>
  );
}

export function TrainingStep() {
  const isOwn = showsOwn.value;
  const { training, test } = ownData.value;
  return (
    <Step title={t("Labelled sentences", "Frases etiquetadas")} actions={<ExampleMenu onPick={openExample} />}>
      {!isOwn && <Visit />}
      {!isOwn && data.value.training && !data.value.test && (
        <p class="small">
          <Button kind="link" onClick={listAll}>
            {t("See its sentences", "Ver sus frases")}
          </Button>
        </p>
      )}
      {!isOwn && (training || test) ? (
        <Button icon="left" onClick={() => changeOwn({})}>
          {t("Back to my sentences", "Volver a mis frases")}
        </Button>
      ) : (
        <SourceInput
          label={t("Training sentences", "Frases de entrenamiento")}
          rows={4}
          placeholder={t(
            "Paste sentences with labels, or drop a file:\nThe bat flew away.,animal\nShe swung the bat.,club",
            "Pega frases con etiquetas o suelta un archivo:\nEl gato duerme.,animal\nSubió el coche con el gato.,herramienta",
          )}
          value={training}
          onChange={(source) => changeOwn({ training: source })}
          problem={isOwn ? problemAt("training") : undefined}
        />
      )}
      {isOwn && training && <TargetFields />}
      <div class="row">
        <FileButton
          small
          multiple
          kind="link"
          label={t("Training, test and key files", "Entrenamiento, prueba y clave")}
          onFiles={takeFiles}
        >
          {t("Training, test and key files", "Entrenamiento, prueba y clave")}…
        </FileButton>
        <FileButton
          small
          kind="link"
          label={t("Open a model", "Abrir un modelo")}
          onFiles={([file]) => file && openModel(file)}
        >
          {t("Open a model", "Abrir un modelo")}…
        </FileButton>
      </div>
    </Step>
  );
}

export function TestSet() {
  const { test, model } = data.value;
  return (
    <Disclosure title={t("Test sentences (optional)", "Frases de prueba (opcional)")} reveal={Boolean(test || model)}>
      {!test && !model && (
        <p class="muted small">
          {t(
            "Without them, each labelled sentence is tested by a model that was trained on the others.",
            "Sin ellas, cada frase etiquetada se prueba con un modelo entrenado con las demás.",
          )}
        </p>
      )}
      <SourceInput
        label={t("Test sentences", "Frases de prueba")}
        rows={3}
        value={test}
        onChange={(source) => changeData({ test: source })}
        problem={problemAt("test")}
      />
    </Disclosure>
  );
}

export function SensesFile() {
  const problem = problemAt("senses");
  const isWanted = run.value?.notices.some(({ field }) => field === "senses");
  return (
    <Disclosure
      title={t("Senses file (optional)", "Archivo de sentidos (opcional)")}
      reveal={Boolean(problem || isWanted)}
    >
      <TextOrFile
        label={t("Senses file", "Archivo de sentidos")}
        placeholder={"bank\triver\t09213565-n"}
        rows={3}
        value={data.value.sensesFile}
        encoding={undefined}
        create={(held) => held}
        onChange={(sensesFile) => changeData({ sensesFile })}
        invalid={Boolean(problem)}
      >
        <ProblemMessage problem={problem} />
        <p class="muted small">
          {t(
            "Ties your labels to WordNet: a word, a label and synset ids on each line. The hybrid needs it for nouns, and Best gains from it.",
            "Liga tus etiquetas con WordNet: palabra, etiqueta e identificadores en cada línea. El híbrido lo necesita para los sustantivos, y Mejor lo aprovecha.",
          )}
        </p>
      </TextOrFile>
    </Disclosure>
  );
}
