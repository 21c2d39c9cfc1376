import { batch, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useCall } from "../../engine";
import { t } from "../../i18n";
import { keepFile } from "../../keep";
import { Button, Field, Menu, MenuItem, Notice, Step, sentenceCount, TextLanguage } from "../../ui";
import { samples } from "./samples";
import { caret, openSample, own, sample, update, updateOwn, type Work, work } from "./work";

/** What is in the text box, with the name that it was kept under. */
const draft = signal<{ file?: string; text: string }>({ text: "" });
/** What a file or a clearing has just replaced. */
const replaced = signal<Work | undefined>(undefined);

export function typeText(text: string, caretAt = 0) {
  const file = text.trim() ? keepFile(text) : undefined;
  const isFresh = !own.value.file;
  batch(() => {
    draft.value = { file, text };
    caret.value = caretAt / (text.length || 1);
    updateOwn({ file, encoding: undefined, ...(isFresh && { language: work.value.language, selected: undefined }) });
  });
}

function replaceText(file: string | undefined) {
  batch(() => {
    replaced.value = own.value.file ? own.value : undefined;
    draft.value = { text: "" };
    caret.value = undefined;
    updateOwn({ file, language: work.value.language, encoding: undefined, fixes: [], page: 0, selected: undefined });
  });
}

async function takeFile(file: File | undefined) {
  if (file) replaceText(keepFile(new Uint8Array(await file.arrayBuffer())));
}

const LONGEST_PASTE = 100_000;

function TextBox() {
  const { file, encoding } = own.value;
  const isTyped = file === draft.value.file;
  const opened = useCall("tag.open", () => (file && !isTyped ? { file, encoding } : undefined));
  if (opened.value?.locked) {
    return (
      <Notice>
        {t(
          `A text of ${sentenceCount(opened.value.sentences)} is open. It is too long to edit here, or is XML.`,
          `Hay abierto un texto de ${sentenceCount(opened.value.sentences)}. Es demasiado largo para editarlo aquí, o es XML.`,
        )}
      </Notice>
    );
  }
  return (
    <Field hideLabel label={t("Your text", "Tu texto")}>
      {(control) => (
        <textarea
          {...control}
          rows={8}
          spellcheck={false}
          autocomplete="off"
          readOnly={opened.busy || opened.problem !== undefined}
          placeholder={t(
            "Type or paste any text, or drop a file here. It never leaves this device.",
            "Escribe o pega un texto, o suelta aquí un archivo. Nunca sale de este dispositivo.",
          )}
          value={isTyped ? draft.value.text : ((!opened.problem && opened.value?.text) || "")}
          onInput={({ currentTarget: box }) => typeText(box.value, box.selectionStart)}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text") ?? "";
            if (pasted.length <= LONGEST_PASTE) return;
            event.preventDefault();
            const { value, selectionStart, selectionEnd } = event.currentTarget;
            replaceText(keepFile(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)));
          }}
        />
      )}
    </Field>
  );
}

function Undo({ earlier }: { earlier: Work }) {
  const dismiss = () => {
    replaced.value = undefined;
  };
  const undo = () => {
    updateOwn({ encoding: undefined, ...earlier });
    dismiss();
  };
  return (
    <Notice
      onDismiss={dismiss}
      actions={
        <Button small onClick={undo}>
          {t("Undo", "Deshacer")}
        </Button>
      }
    >
      {t("Your earlier text was replaced.", "Se ha sustituido tu texto anterior.")}
    </Notice>
  );
}

export function TextStep() {
  const picker = useRef<HTMLInputElement>(null);
  const carriesFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  return (
    <Step
      title={t("Text", "Texto")}
      actions={
        <Menu small label={t("Examples", "Ejemplos")}>
          {samples.map((one) => (
            <MenuItem key={one.id} onClick={() => openSample(one)}>
              {one.title()}
            </MenuItem>
          ))}
        </Menu>
      }
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button below does the same without dragging */}
      <div
        onDragOver={(event) => carriesFile(event) && event.preventDefault()}
        onDrop={(event) => {
          if (!carriesFile(event)) return;
          event.preventDefault();
          void takeFile(event.dataTransfer?.files[0]);
        }}
      >
        <TextBox />
      </div>
      <div class="row">
        <Button small icon="upload" onClick={() => picker.current?.click()}>
          {t("Open a file", "Abrir un archivo")}
        </Button>
        {own.value.file && !sample.value && (
          <Button small kind="quiet" icon="trash" onClick={() => replaceText(undefined)}>
            {t("Clear", "Borrar")}
          </Button>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ currentTarget: input }) => {
            await takeFile(input.files?.[0]);
            input.value = "";
          }}
        />
      </div>
      {replaced.value && <Undo earlier={replaced.value} />}
      <TextLanguage inline value={work.value.language} onChange={(language) => update({ language })} />
    </Step>
  );
}
