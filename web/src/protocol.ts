// Written by tools/write_protocol.py from the Python types, which explain each field.

export interface Outcome {
  winners: number[];
  reason: string;
  code: string;
}

export interface Picture {
  svg: string;
  description: string;
}

export interface Piece {
  id: string;
  space: string;
  picture: string;
  name: string;
  seat?: number | null;
  badge?: string;
  to_move?: boolean;
}

export interface Exhibit {
  title: string;
  text?: string;
  figures?: Figure[];
  remarks?: Remark[];
  seat?: number | null;
  step?: number | null;
}

export interface Figure {
  caption: string;
  art?: string;
  svg?: string;
  description?: string;
  mark?: "" | "right" | "wrong";
  wide?: boolean;
  lead?: boolean;
}

export interface Remark {
  text: string;
  step: number;
  mark?: "" | "right" | "wrong";
}

export interface Offer {
  action: string;
  label: string;
  space?: string | null;
  piece?: string | null;
  path?: string[];
  group?: string | null;
  reason?: string;
  warning?: string | null;
  fruitless?: boolean;
  towards?: string[];
  wins?: boolean;
  short?: string;
}

export interface Standing {
  seat: number;
  progress: number;
  note: string;
}

export interface Automatic {
  action: string;
  seconds: number;
}

export interface QuestionImage {
  source: string;
  description?: string;
}

export interface Settings {
  bot_delay: number;
  turn_seconds: number | null;
  hints: boolean;
  chat: boolean;
  answer_aloud: boolean;
  bots_play_cards: boolean;
  answer_ahead: boolean;
  hold_seconds: number | null;
}

export interface ClassSettings {
  bot_delay: number;
  turn_seconds: number | null;
  hints: boolean;
  chat: boolean;
  answer_aloud: boolean;
  bots_play_cards: boolean;
  answer_ahead: boolean;
  hold_seconds: number | null;
}

export interface Curriculum {
  built_in: boolean;
  topics: string[];
}

export interface SeatCard {
  id: string;
  name: string;
  colour: string;
  team: number[];
  role?: string;
  bot?: string | null;
  connected?: boolean;
  stand_in?: boolean;
  stand_in_votes?: number[];
  host?: boolean;
  replaced?: boolean;
  wins?: number;
}

export interface LogLine {
  kind: string;
  text: string;
  data: Record<string, unknown>;
}

export interface QuestionCard {
  seat: number;
  stage: "appealed" | "choices" | "missed" | "open" | "revealed";
  text: string;
  topic?: string;
  picture?: Picture | null;
  image?: QuestionImage | null;
  choices?: string[];
  answer?: string | null;
  typed?: string | null;
  practice?: boolean;
  step?: number | null;
}

export interface OwnAnswers {
  steps: number;
  count: number;
  latest?: LogLine | null;
  kept?: "missed" | "right" | "right_with_choices" | null;
}

export interface Ballot {
  label: string;
  proposer: number;
  yes: number[];
  no: number[];
  waiting: number[];
}

export interface PublicTurn {
  seat: number;
  prompt: string;
  details: Record<string, unknown>;
  offers?: Offer[];
  automatic?: Automatic | null;
  needs_secrets?: boolean;
  on_hand_over?: Offer | null;
}

export interface Sharing {
  turns: PublicTurn[];
  secrets_to_show: string[][];
}

export interface SeatRequestCard {
  seat: number;
  number: string;
  text: string;
  may_answer: boolean;
}

export interface SeatRequestStatus {
  status: "granted" | "refused" | "waiting";
  message: string;
}

export interface Miss {
  question: string;
  answer: string;
  typed: string;
  image?: QuestionImage | null;
}

export interface TimeLeft {
  seconds: number;
  running: boolean;
  next_case?: number | null;
}

export interface Arrangement {
  code: string;
  game: string;
  content: number;
  board: string;
  options: Record<string, unknown>;
  settings: Settings;
  curriculum: Curriculum;
  pack: string | null;
  in_class: boolean;
  closed: boolean;
  earlier: string[];
  homework: boolean;
}

export interface Frame {
  step: number;
  status: "lobby" | "over" | "playing";
  seat: number | null;
  legal: string[];
  view: Record<string, unknown> | null;
  outcome: Outcome | null;
  question: QuestionCard | null;
  own?: OwnAnswers | null;
  table: Arrangement;
  seats: SeatCard[];
  prompt: string;
  offers: Offer[];
  automatic?: Automatic | null;
  sharing?: Sharing | null;
  pieces: Piece[];
  log: LogLine[];
  whole?: boolean;
  summary?: string[];
  lesson?: TimeLeft | null;
  host?: boolean;
  may_host?: boolean;
  may_hint?: boolean;
  paused?: boolean;
  waiting_for?: number | null;
  deciders?: number[];
  timed_out?: boolean;
  countdown?: number | null;
  timer?: number | null;
  glimpses?: Picture[];
  details?: Record<string, unknown>;
  ballot?: Ballot | null;
  seat_requests?: SeatRequestCard[];
  few_easy?: number | null;
  standings?: Standing[];
  solution?: Exhibit[];
  missed?: Miss[];
  granted?: Miss[];
  rematch?: string | null;
  rematch_game?: string | null;
}

export interface Hint {
  step: number;
  action: string;
  reason: string;
}

export interface Act {
  step: number;
  action: string;
  answer?: string | null;
}

export interface Arrange {
  do: "arrange";
  seats?: (number | string)[] | null;
  options?: Record<string, unknown> | null;
  curriculum?: Curriculum | null;
}

export interface Configure {
  do: "configure";
  settings: Settings;
}

export interface Restyle {
  do: "restyle";
  seat: number;
  name?: string | null;
  colour?: string | null;
  level?: string | null;
}

export interface Start {
  do: "start";
}

export interface Pause {
  do: "pause";
  paused: boolean;
}

export interface End {
  do: "end";
}

export interface Resign {
  do: "resign";
}

export interface Remove {
  do: "remove";
  seat: number;
}

export interface StandIn {
  do: "standin";
  seat: number;
}

export interface Return {
  do: "return";
}

export interface MakeHost {
  do: "makehost";
  seat: number;
}

export interface AnswerRequest {
  do: "answerrequest";
  seat: number;
  number: string;
  grant: boolean;
}

export interface Say {
  do: "say";
  text?: string;
  team?: boolean;
  space?: string | null;
}

export interface Option {
  name: string;
  default: boolean | number | string;
  label: string;
  help: string;
  choices: Record<string, string>;
  limits: [number, number] | null;
  per_seat: boolean;
  for_bots: boolean;
  moot: boolean;
  shuffled: boolean;
  picks_board: boolean;
  added: Added | null;
  legacy: boolean;
}

export interface Added {
  version: number;
  before: boolean | number | string;
}

export interface Layout {
  width: number;
  height: number;
  cell: number;
  spaces: Record<string, Space>;
  lap: number;
}

export interface Space {
  name: string;
  kind: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Section {
  heading: string;
  paragraphs: string[];
}

export interface Grammar {
  locale: string;
  forms: Record<string, Record<string, string>>;
  genders: Record<string, string>;
}

export interface Retention {
  tables: number;
  classes: number;
  lasting_classes: number;
  packs: number;
}

export interface NewTable {
  game: string;
  seats: string[];
  options?: Record<string, unknown> | null;
  bot_delay?: number | null;
  turn_seconds?: number | null;
  answer_ahead?: boolean;
}

export interface TableOpened {
  code: string;
  host_token: string;
}

export interface Join {
  name: string;
}

export interface SeatTaken {
  seat: number;
  token: string;
}

export interface Hello {
  token: string | null;
  keep_stand_in?: boolean;
  shared?: boolean;
}

export interface SeatRequested {
  table: string;
  token: string;
  number: string;
}

export interface NewRematch {
  game?: string | null;
}

export interface Rematch {
  code: string;
  game: string;
}

export interface Refused {
  error: string;
  message: string;
  frame?: Frame | null;
  table?: string | null;
}

export interface GameInfo {
  name: string;
  title: string;
  blurb: string;
  content: number;
  least: number;
  most: number;
  roles: Record<number, string[]>;
  levels: string[];
  has_questions: boolean;
  options: Option[];
  aim: string[];
  tips: Record<string, string>;
}

export interface RulesWanted {
  game: string;
  content: number;
  players: number;
  options: Record<string, unknown>;
}

export interface Rules {
  sections: Section[];
}

export interface SiteInfo {
  games: GameInfo[];
  topics: string[];
  topic_names: Record<string, string>;
  colours: Record<string, string>;
  address: string | null;
  needs_host_key: boolean;
  pack: string | null;
  retention: Retention | null;
}

export interface LanguageInfo {
  code: string;
  grammar: Grammar;
  phrases: Record<string, string>;
  offered: Record<string, string>;
}

export interface BoardInfo {
  layout: Layout;
  catalogue: Record<string, unknown>;
}

export interface Chapter {
  title: string;
  text: string;
  exhibits: Exhibit[];
}

export interface RecordOpened {
  code: string;
}

export interface CaseFile {
  ending: Frame;
  stops: number[];
  stops_per_reel: number;
}

export interface Still {
  frame: Frame;
  secrets?: Exhibit[] | null;
}

export interface Reel {
  past: LogLine[];
  stills: Still[];
}

export interface Estimate {
  step: number;
  round: number;
  chances: number[];
}

export interface TurningPoint {
  step: number;
  round: number;
  cause: "answer" | "choice" | "luck";
  text: string;
  side: number;
  before: number;
  after: number;
  moment: number;
}

export interface Chances {
  sides: number[][];
  curve: Estimate[];
  turning_points: TurningPoint[];
}

export interface Debrief {
  chapters: Chapter[];
  chances: Chances | null;
}

export interface Reading {
  format: string;
  questions: Question[];
  problems: Problem[];
  preview: Preview | null;
  decisions: Decision[];
}

export interface Question {
  text: string;
  answer: string;
  aliases?: string[];
  wrong?: string[];
  topic?: string;
  choices_only?: boolean;
  set?: string;
  easy?: boolean;
  picture?: string;
  picture_description?: string;
  exact?: boolean;
  image?: QuestionImage | null;
}

export interface Problem {
  where: string;
  message: string;
  draft?: Question | null;
  kept?: boolean;
  decision?: string;
}

export interface Preview {
  sheet: string;
  rows: [number, string[]][];
  columns: Columns;
}

export interface Columns {
  question: number;
  answer: number | null;
  choices: number[];
  key: "index" | "letter" | "number" | "text" | null;
  wrong: number[];
  listed: boolean;
  aliases: number[];
  topic: number | null;
  kind: number | null;
  choices_only: number | null;
  easy: number | null;
  exact: number | null;
  first_row: number;
}

export interface Decision {
  name: string;
  where: string;
  question: string;
  options: Alternative[];
  chosen: string;
  note: string;
}

export interface Alternative {
  value: string;
  label: string;
  example: string;
}

export interface Place {
  place: number;
  names: string[];
}

export interface Race {
  number: number;
  status: "lobby" | "over" | "playing";
  case: number;
  solved: number;
  pupils: string[];
  runners: Runner[];
}

export interface Runner {
  colour: string;
  progress: number;
  bot: boolean;
  to_move: boolean;
  won: boolean;
}

export interface Missed {
  text: string;
  answer: string;
  choices: string[];
  picture: Picture | null;
  image: QuestionImage | null;
}

export interface Report {
  marks: Marks;
  first_tries: Marks;
  practice: number;
  pupils: PupilMarks[];
  topics: TopicMarks[];
  questions: QuestionMarks[];
  review: ReviewRow[];
}

export interface Marks {
  right: number;
  right_with_choices: number;
  wrong: number;
  not_answered: number;
  not_ruled: number;
}

export interface PupilMarks {
  id: number;
  name: string;
  table: number;
  marks: Marks;
  first_tries: Marks;
  lessons: LessonMarks[];
}

export interface LessonMarks {
  lesson: number;
  marks: Marks;
  finished: number;
}

export interface TopicMarks {
  topic: string;
  marks: Marks;
}

export interface QuestionMarks {
  text: string;
  answer: string;
  topic: string;
  marks: Marks;
  first_tries: Marks;
  learnt: number;
  still_missed: number;
  attempts: Attempt[];
  image?: QuestionImage | null;
  set?: string;
}

export interface Attempt {
  pupil: string;
  table: number;
  typed: string;
  result: "not_answered" | "not_ruled" | "right" | "right_with_choices" | "wrong";
  changed_from: "not_answered" | "not_ruled" | "right" | "right_with_choices" | "wrong" | null;
  lesson: number;
  try_number: number | null;
  practice: boolean;
  picked?: boolean;
}

export interface ReviewRow {
  question: string;
  text: string;
  answer: string;
  typed: string;
  key: string;
  kind: "accepted" | "appealed" | "missed" | "not_ruled" | "picked";
  nearness: number;
  ruling: "right" | "wrong" | null;
  attempts: Attempt[];
  image?: QuestionImage | null;
  set?: string;
}

export interface Progress {
  number: number;
  code: string;
  step: number;
  status: "lobby" | "over" | "playing";
  paused: boolean;
  round: number;
  prompt: string;
  waiting_for: number | null;
  seats: SeatCard[];
  standings: Standing[];
  appeal: QuestionCard | null;
  outcome: Outcome | null;
  seat_requests: SeatRequestCard[];
}

export interface Support {
  easy?: boolean;
  choices_only?: boolean;
}

export interface NewPack {
  title: string;
  questions: Question[];
  exact?: boolean;
}

export interface Pack {
  format: number;
  title: string;
  questions: Question[];
  exact?: boolean;
}

export interface PackSaved {
  token: string;
}

export interface PackEdit {
  title?: string | null;
  exact?: boolean | null;
  old?: Question | null;
  new?: Question | null;
  place?: number | null;
  copies?: number;
}

export interface AliasEdit {
  text: string;
  answer: string;
  alias: string;
  accept?: boolean;
  image?: QuestionImage | null;
}

export interface PackChoice {
  token?: string | null;
  servers?: boolean;
}

export interface LessonPlan {
  game: string;
  pack?: PackChoice | null;
  curriculum?: Curriculum | null;
  options?: Record<string, unknown>;
  settings?: ClassSettings;
  minutes?: number | null;
}

export interface NewClass {
  game: string;
  pack?: PackChoice | null;
  curriculum?: Curriculum | null;
  options?: Record<string, unknown>;
  settings?: ClassSettings;
  minutes?: number | null;
  tables: number;
  title?: string | null;
  names?: string;
}

export interface NewLesson {
  game: string;
  pack?: PackChoice | null;
  curriculum?: Curriculum | null;
  options?: Record<string, unknown>;
  settings?: ClassSettings;
  minutes?: number | null;
  tables?: number;
  due?: number | null;
}

export interface LessonCard {
  number: number;
  kind: "homework" | "lesson";
  game: string;
  pack: string | null;
  minutes: number | null;
  opened: number | null;
  began: number | null;
  due: number | null;
  link: string | null;
  over: boolean;
}

export interface ClaimCard {
  pupil: number;
  name: string;
  number: string;
}

export interface ClassInfo {
  code: string;
  title: string;
  game: string;
  over: boolean;
}

export interface ClassOpened {
  code: string;
  token: string;
}

export interface JoinClass {
  name?: string | null;
  homework?: string | null;
}

export interface HomeworkCard {
  link: string;
  game: string;
  due: number;
  over: boolean;
}

export interface Entrance {
  info: ClassInfo;
  under_way: boolean;
  you: string | null;
  names: string[];
  homework: HomeworkCard[];
}

export interface NameClaimed {
  token: string;
  number: string;
}

export interface ClaimAnswer {
  number: string;
  grant: boolean;
}

export interface NewNames {
  names: string;
}

export interface PupilEdit {
  name?: string | null;
  support?: Support | null;
  free?: boolean;
}

export interface PupilCard {
  id: number;
  name: string;
  claimed: boolean;
  support: Support;
}

export interface PupilList {
  listed: boolean;
  pupils: PupilCard[];
  removed: PupilCard[];
}

export interface LessonList {
  lessons: LessonCard[];
}

export interface Enrolled {
  table: string;
  token: string;
  late: boolean;
  name: string;
}

export interface ClassOrder {
  do: "end" | "extend" | "pause" | "resume" | "start";
}

export interface NewRuling {
  question: string;
  typed: string;
  mark: "right" | "wrong" | null;
}

export interface Overview {
  info: ClassInfo;
  pack: string | null;
  tables: Progress[];
  lesson: LessonCard;
  claims: ClaimCard[];
  seconds_left: number | null;
  paused: boolean;
}

export interface Projection {
  info: ClassInfo;
  lesson: number;
  status: "lobby" | "over" | "playing";
  time: TimeLeft | null;
  races: Race[];
  right: number | null;
  solved: number;
  podium: Place[];
}

export interface MostMissed {
  questions: Missed[];
}

export type Command = Arrange | Configure | Restyle | Start | Pause | End | Resign | Remove | StandIn | Return | MakeHost | AnswerRequest | Say;
