import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type Problem, problemOf, useCall } from "../engine";
import { t } from "../i18n";
import { Button, formatBytes, Icon, IconButton, ProblemMessage, Progress } from "../ui";
import { FileButton } from "./FileButton";
import { keepPicked, useDrop } from "./files";
import type { Held } from "./source";
import { useDraft } from "./useDraft";
import "./input.css";

/** A text area lays out all its text at every key, so longer text is held as a file. */
const EDITABLE_BYTES = 60_000;

interface TextOrFileProps<T extends Held> {
  label: string;
  placeholder: string;
  rows: number;
  value: T | undefined;
  encoding: string | undefined;
  /** Makes the value for a new text or file, and for a second file that came with it. */
  create: (held: Held, companion?: Held) => T;
  onChange: (value: T | undefined) => void;
  /** Called instead of onChange when the user edits the text that is there. */
  onEdit?: (file: string | undefined) => void;
  /** Accepts a second, smaller file. */
  withCompanion?: boolean;
  invalid: boolean;
  /** More buttons, beside the one that picks a file. */
  actions?: ComponentChildren;
  /** What was understood, or what is wrong. */
  children?: ComponentChildren;
}

/** A field that takes typed, pasted, dropped or picked text. */
export function TextOrFile<T extends Held>(props: TextOrFileProps<T>) {
  const { label, value, encoding, create, onChange, onEdit } = props;
  const id = useId();
  const [refusal, setRefusal] = useState<Problem>();
  const [replaced, setReplaced] = useState<{ old: T; by: string | undefined }>();
  const [isOpening, setOpening] = useState(false);
  const pastesOverAll = useRef(false);
  const latestTake = useRef(0);

  const replace = (next: T | undefined) => {
    setReplaced(
      value?.file.startsWith("file:") && value.file !== next?.file ? { old: value, by: next?.file } : undefined,
    );
    onChange(next);
  };
  const draft = useDraft(value?.file, (file, isNew) => {
    setRefusal(undefined);
    if (isNew) replace(file ? create({ file }) : undefined);
    else if (onEdit) onEdit(file);
    else onChange(file ? create({ file }) : undefined);
  });
  const stored = useCall("reading.edit", () =>
    value && draft.text === undefined ? { file: value.file, encoding, limit: EDITABLE_BYTES } : undefined,
  );
  const known = stored.request?.file === value?.file ? stored.value : undefined;
  const text = draft.text ?? (value ? known?.text : "");

  const take = async (picked: Blob[]) => {
    const turn = ++latestTake.current;
    const keep = async (blob: Blob) => ({
      file: await keepPicked(blob),
      name: blob instanceof File ? blob.name : undefined,
    });
    try {
      if (picked.length > (props.withCompanion ? 2 : 1)) return setRefusal(tooManyFiles);
      setOpening(true);
      const [held, companion] = await Promise.all([...picked].sort((a, b) => b.size - a.size).map(keep));
      if (!held || turn !== latestTake.current) return;
      setRefusal(undefined);
      draft.discard();
      replace(create(held, companion));
    } catch (error) {
      setRefusal(problemOf(error));
    } finally {
      setOpening(false);
    }
  };
  const drop = useDrop(take);

  /** Lets a short text into the field, and takes a long one or a copied file as a file. */
  const insert = (event: Event & { currentTarget: HTMLTextAreaElement }, data: DataTransfer | null) => {
    const { value: old, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = data?.getData("text/plain") ?? "";
    const files = [...(data?.files ?? [])];
    pastesOverAll.current = pasted !== "" && selectionEnd - selectionStart === old.length;
    if (pasted.length <= EDITABLE_BYTES && (pasted !== "" || files.length === 0)) return;
    event.preventDefault();
    pastesOverAll.current = false;
    take(pasted ? [new Blob([old.slice(0, selectionStart), pasted, old.slice(selectionEnd)])] : files);
  };

  return (
    <div class={`text-or-file stack tight ${drop.isOver ? "dropping" : ""}`} {...drop.handlers}>
      {value && text === undefined && (known || stored.problem || value.name) ? (
        <div class="held-file">
          <Icon name="folder" />
          <div class="grow">
            <div class="truncate">{value.name ?? t("A long text", "Un texto largo")}</div>
            <div class="muted small">{known && formatBytes(known.size)}</div>
          </div>
          <IconButton
            small
            icon="close"
            label={`${t("Remove", "Quitar")}: ${label}`}
            onClick={() => replace(undefined)}
          />
        </div>
      ) : (
        <textarea
          aria-label={label}
          aria-describedby={id}
          aria-invalid={props.invalid}
          placeholder={text === undefined ? "" : props.placeholder}
          rows={props.rows}
          value={text ?? ""}
          readOnly={text === undefined}
          // Spell checkers may send what is typed to a server.
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onPaste={(event) => insert(event, event.clipboardData)}
          onDrop={(event) => event.dataTransfer?.files.length === 0 && insert(event, event.dataTransfer)}
          onBlur={draft.flush}
          onInput={(event) => {
            draft.type(event.currentTarget.value, pastesOverAll.current);
            pastesOverAll.current = false;
          }}
        />
      )}
      <div id={id} class="stack tight">
        {isOpening && <Progress label={t("Opening", "Abriendo")} />}
        <ProblemMessage problem={refusal} />
        {props.children}
      </div>
      <div class="row input-actions">
        <FileButton
          small
          icon="upload"
          label={`${t("Choose a file", "Elegir archivo")}: ${label}`}
          multiple={props.withCompanion}
          onFiles={take}
        >
          {t("Choose a file", "Elegir archivo")}
        </FileButton>
        {props.actions}
        {replaced && replaced.by === value?.file && (
          <Button
            small
            kind="quiet"
            icon="retry"
            title={t("Bring back the earlier text", "Recuperar el texto anterior")}
            onClick={() => {
              draft.discard();
              setReplaced(undefined);
              onChange(replaced.old);
            }}
          >
            {t("Undo", "Deshacer")}
          </Button>
        )}
      </div>
    </div>
  );
}

const tooManyFiles: Problem = {
  code: "file",
  field: "",
  message: { en: "That is too many files. Give one at a time.", es: "Son demasiados archivos. Usa uno cada vez." },
  choices: [],
};
