import { t } from "../../i18n";
import { Hideable } from "../../keep";
import { Checkbox, Disclosure, Select, Step } from "../../ui";
import { describeMethod, describeRule, methods, rules } from "./names";
import { comparing, method, rulesOff } from "./work";

function switchRule(rule: string, on: boolean) {
  rulesOff.value = rules.filter((other) => (other === rule ? !on : rulesOff.value.includes(other)));
}

export function MethodStep() {
  const off = rulesOff.value.length;
  return (
    <Step title={t("Method", "Método")}>
      <Select
        hideLabel
        label={t("Method", "Método")}
        hint={describeMethod(method.value).about}
        options={methods.map((value) => ({ value, label: describeMethod(value).name }))}
        value={method.value}
        onChange={(chosen) => {
          method.value = chosen;
        }}
      />
      <Checkbox
        label={t("Compare the methods side by side", "Comparar los métodos")}
        checked={comparing.value}
        onChange={(checked) => {
          comparing.value = checked;
        }}
      />
      <Hideable id="settings">
        <Disclosure
          open={method.value === "marks"}
          title={
            t("Rules of Specification Marks", "Reglas de las marcas") +
            (off ? t(` (${off} off)`, ` (${off} sin usar)`) : "")
          }
        >
          <div class="annotate-rules">
            {rules.map((rule) => (
              <Checkbox
                key={rule}
                label={<span title={describeRule(rule).about}>{describeRule(rule).name}</span>}
                checked={!rulesOff.value.includes(rule)}
                onChange={(on) => switchRule(rule, on)}
              />
            ))}
          </div>
        </Disclosure>
      </Hideable>
    </Step>
  );
}
