import { Hideable } from "../../../keep";
import { RelationsStep } from "./RelationsStep";
import { SensesStep } from "./SensesStep";
import { SentencesStep } from "./SentencesStep";
import { Settings } from "./Settings";
import "./setup.css";

export function Setup() {
  return (
    <div class="card steps cluster-setup">
      <Hideable id="sentences">
        <SentencesStep />
      </Hideable>
      <Hideable id="senses">
        <SensesStep />
      </Hideable>
      <Hideable id="relations">
        <RelationsStep />
      </Hideable>
      <Hideable id="settings">
        <Settings />
      </Hideable>
    </div>
  );
}
