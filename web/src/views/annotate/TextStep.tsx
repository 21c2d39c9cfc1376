import { t } from "../../i18n";
import { TextOrFile } from "../../input";
import { Menu, MenuItem, Step, TextLanguage } from "../../ui";
import { shownLanguage } from "./results";
import { samples } from "./samples";
import { caret, freshWork, openSample, own, setOwn, update, type Work, work } from "./work";

function followCaret({ target }: Event) {
  if (target instanceof HTMLTextAreaElement) caret.value = target.selectionStart / (target.value.length || 1);
}

export function TextStep() {
  const { file, encoding } = own.value;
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
      <div class="annotate-input" onInputCapture={followCaret}>
        <TextOrFile<Work & { file: string }>
          label={t("Your text", "Tu texto")}
          placeholder={t(
            "Type or paste any text, or drop a file here. It never leaves this device.",
            "Escribe o pega un texto, o suelta aquí un archivo. Nunca sale de este dispositivo.",
          )}
          rows={8}
          value={file ? { ...own.value, file } : undefined}
          encoding={encoding}
          invalid={false}
          create={(held) => ({ ...freshWork(), ...held })}
          onChange={(next) => {
            caret.value = undefined;
            setOwn(next ?? freshWork());
          }}
          onEdit={(edited) =>
            setOwn({ ...(file ? own.value : freshWork()), file: edited, name: undefined, encoding: undefined })
          }
        />
      </div>
      <TextLanguage
        inline
        value={work.value.language ?? shownLanguage.value}
        onChange={(language) => update({ language })}
      />
    </Step>
  );
}
