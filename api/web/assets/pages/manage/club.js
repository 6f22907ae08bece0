import { clubApi, get } from "../../lib/api.js";
import { tick } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { saveChanges } from "../../lib/edit.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { Task } from "../../lib/task.js";
import { clubFields } from "../../parts/club.js";

export async function start() {
  /** @type {Api.Club} */
  const { name, time_zone, language, public: open, requires_confirmation } = await get(clubApi);
  const [club, task] = [
    { name, time_zone, language, public: open, requires_confirmation },
    new Task(),
  ];
  const read = { ...club };
  const submit = () =>
    task.run(() => saveChanges(clubApi, read, club).then(() => t("common-saved")));
  mount(() =>
    form({ task, submit, action: t("common-save") }, (cause) => [
      clubFields(club, cause),
      tick(
        t("approval-setting"),
        club.requires_confirmation,
        (is) => (club.requires_confirmation = is),
      ),
      h("p.hint", t("approval-setting-hint")),
    ]),
  );
}
