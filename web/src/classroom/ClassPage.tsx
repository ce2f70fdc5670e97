/** The teacher's one page: the present lesson, the report, the pupils and their homework. */

import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../app/router";
import { useGameInfo, useLink } from "../app/site";
import { Desk } from "../desk/Desk";
import { KeepLink } from "../desk/KeepLink";
import { DeleteButton, PrivateLink } from "../desk/Ownership";
import { useTitle } from "../device/attention";
import { tr, trc } from "../i18n/translate";
import { tidyCode } from "../net/api";
import { classShelf, packShelf, useLinkedToken } from "../packs/shelf";
import { Button } from "../ui/Button";
import { Notice, Waiting } from "../ui/Notice";
import { attempt, Reconnecting, toast } from "../ui/Toast";
import { classApi, projectorPage, type Teacher } from "./api";
import * as css from "./ClassPage.module.css";
import { HomeworkView } from "./homework/HomeworkView";
import { Decisions, decisionsAt } from "./lesson/Decisions";
import { LessonView } from "./lesson/LessonView";
import { NewLesson } from "./planning/NewLesson";
import { forgetPlan } from "./planning/plan";
import type { ClassProps } from "./props";
import { ReportView } from "./report/ReportView";
import { decisionOn } from "./roster/claims";
import { PupilsView } from "./roster/PupilsView";
import { usePolled } from "./usePolled";

const TABS = {
  tables: { name: tr("Tables"), layout: "with-aside" },
  report: { name: tr("Report"), layout: undefined },
  pupils: { name: tr("Pupils"), layout: "two-sides" },
  homework: { name: trc("all of it", "Homework"), layout: undefined },
} as const;
type Tab = keyof typeof TABS;

export default function ClassPage({ parts: [typed = ""] }: PageProps) {
  const code = tidyCode(decodeURIComponent(typed));
  const token = useLinkedToken() ?? classShelf.value[code]?.token ?? "";
  const teacher = { code, token };
  const { value: overview, error, refresh } = usePolled(() => classApi.overview(teacher), [token]);
  if (!overview && error) {
    return (
      <Notice title={tr("This class cannot be shown")}>
        <p>{error.message}</p>
      </Notice>
    );
  }
  if (!overview) return <Waiting />;
  return (
    <>
      <Tabs
        key={overview.lesson.number}
        teacher={teacher}
        overview={overview}
        run={(work) => attempt(work).then(refresh)}
        onLessonAdded={refresh}
      />
      <Reconnecting shown={Boolean(error)} />
    </>
  );
}

function Tabs({ onLessonAdded, ...props }: ClassProps & { onLessonAdded: () => void }) {
  const { teacher, overview } = props;
  const { code, title, game, over } = overview.info;
  const asks = useGameInfo(game).has_questions;
  const [chosen, choose] = useState<Tab | null>(null);
  const [reported, setReported] = useState<number | null>();
  const [planning, plan] = useState<{ homework: boolean; pack?: string } | null>(null);
  const [homeworkSet, setHomeworkSet] = useState(0);
  const tab = chosen ?? (over && asks ? "report" : "tables");
  const waiting = [
    ...overview.tables.flatMap((table) => decisionsAt(table, teacher)),
    ...overview.claims.map((claim) => decisionOn(claim, teacher)),
  ];
  useEffect(() => {
    classShelf.keep(code, { token: teacher.token, title });
  }, [teacher.token]);
  const count = waiting.length;
  useTitle(count > 0 && tr("{count, plural, other {# waiting}}", { count }), title);
  // Cards that came and went above another view would move its rows under the finger.
  const waitingUnseen = tab !== "tables" && waiting.map(({ id }) => id).join();
  useEffect(() => {
    if (waitingUnseen)
      toast(tr("{count, plural, other {# waiting for you, under Tables.}}", { count }));
  }, [waitingUnseen]);
  const report = (lesson: number) => {
    setReported(lesson);
    choose("report");
  };
  const added = () => {
    plan(null);
    if (!planning?.homework) return onLessonAdded();
    setHomeworkSet(homeworkSet + 1);
    choose("homework");
  };
  const next = (
    <Button icon="plus" class={css.next} onClick={() => plan({ homework: false })}>
      {tr("Next lesson")}
    </Button>
  );
  return (
    <Desk title={title} tools={next} layout={TABS[tab].layout}>
      <nav class={css.tabs} aria-label={tr("Views of the class")}>
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <Button key={name} look="chip" aria-pressed={tab === name} onClick={() => choose(name)}>
            {TABS[name].name}
            {name === "tables" && waitingUnseen && <span class={css.waiting}>{count}</span>}
          </Button>
        ))}
      </nav>
      {tab === "tables" && (
        <>
          <Decisions waiting={waiting} run={props.run} />
          <LessonView {...props} onReport={asks ? () => report(overview.lesson.number) : null}>
            <Ownership teacher={teacher} />
          </LessonView>
        </>
      )}
      {tab === "report" && (
        <ReportView
          {...{ teacher, overview, onLessonAdded }}
          lesson={reported}
          onLesson={setReported}
          onPlan={plan}
        />
      )}
      {tab === "pupils" && <PupilsView teacher={teacher} />}
      {tab === "homework" && (
        <HomeworkView
          key={homeworkSet}
          teacher={teacher}
          onSet={() => plan({ homework: true })}
          onReport={report}
        />
      )}
      {planning && (
        <NewLesson
          {...{ teacher, overview, ...planning }}
          onAdded={added}
          onClose={() => plan(null)}
        />
      )}
    </Desk>
  );
}

function Ownership({ teacher }: { teacher: Teacher }) {
  const link = useLink(`c/${teacher.code}/teacher#token=${teacher.token}`);
  const hasPackLink = packShelf.value[classShelf.value[teacher.code]?.pack ?? ""]?.link === "taken";
  const showProjector = () => open(projectorPage(teacher.code), "_blank", "noopener");
  const remove = async () => {
    await classApi.delete(teacher);
    classShelf.forget(teacher.code);
    forgetPlan(teacher.code);
  };
  return (
    <>
      <KeepLink
        title={hasPackLink ? tr("The class has its own link") : tr("Keep the link to your class")}
        reason={
          hasPackLink
            ? tr(
                "Your pack’s link opens the questions. This one runs the class and shows its marks, so keep it from pupils too.",
              )
            : undefined
        }
        reminder={tr("Only this browser has the key to this class.")}
        shelf={classShelf}
        id={teacher.code}
        link={link}
        next={{ icon: "tv", label: tr("Save it, and show the projector"), proceed: showProjector }}
      />
      <details class="card">
        <summary>{tr("Move to another device, or delete")}</summary>
        <div class="stack">
          <PrivateLink link={link}>
            {tr(
              "Whoever has this link runs the class and sees its report. Keep it off the projector.",
            )}
          </PrivateLink>
          <DeleteButton
            label={tr("Delete the class")}
            title={tr("Delete the class?")}
            detail={tr(
              "Its pupils’ names and answers, its lessons and homework, and its report all go, for good.",
            )}
            onDelete={remove}
          />
        </div>
      </details>
    </>
  );
}
