export { addTaxonomy } from "./add-taxonomy.ts";
export type { Manifest } from "./batch/manifest.ts";
export { type PostingRow, type ReadOptions, readPostings } from "./batch/postings.ts";
export { type QueueWorker, startWorker, type WorkerOptions } from "./batch/queue/worker.ts";
export type { Progress, QueueOption, RunOptions } from "./batch/run.ts";
export { type DedupeOptions, type DedupeRecord, dedupe, findDuplicates } from "./corpus/dedupe.ts";
export { type DedupeFileOptions, dedupeFiles } from "./corpus/dedupe-files.ts";
export { type DiscoverOptions, type Discovery, discover, type MissedSkill, type Term } from "./corpus/discover.ts";
export { type DiscoverFileOptions, discoverFiles } from "./corpus/discover-files.ts";
export * from "./corpus/label.ts";
export * from "./corpus/report.ts";
export { type ErrorCode, MetierError } from "./errors.ts";
export { createExtractor, type ExtractOptions, type Extractor } from "./extract.ts";
export { type ExtractFilesOptions, extractFiles, type RankFilesOptions, rankFiles } from "./file-verbs.ts";
export { createRanker, type Ranker, type RankOptions } from "./rank.ts";
export type * from "./record.ts";
export { type ServeOptions, type Server, serve } from "./server/serve.ts";
export type { AddOptions, TaxonomyKind } from "./taxonomy/add.ts";
export type { ConceptInput, TaxonomyInput } from "./taxonomy/importers/in-memory.ts";
export { listTaxonomies, removeTaxonomy, showTaxonomy, type TaxonomyInfo } from "./taxonomy/store.ts";
export { highlight } from "./text/highlight.ts";
export type { Language } from "./text/languages/index.ts";
export { trainClassifier } from "./train/classifier.ts";
export type {
  ClassExample,
  ClassifierScores,
  RoundReport,
  TrainClassifierOptions,
} from "./train/classifier-options.ts";
export { type EvaluateOptions, type Evaluation, evaluate } from "./train/evaluate.ts";
export { readLabelledPostings } from "./train/labelled-postings.ts";
export { type TrainSkillsetOptions, trainSkillset } from "./train/skillset.ts";
export type { SkillsetScores } from "./train/skillset-card.ts";
export { readSkillsetFiles, type SkillsetExample, type SkillsetFileOptions } from "./train/skillset-examples.ts";
export { type PartExample, readSpanFiles, type SpanFileOptions } from "./train/span-files.ts";
export { type TrainTaggerOptions, trainTagger } from "./train/tagger.ts";
export type { SpanExample } from "./train/tagger-batches.ts";
export { type PartTable, trainTaggerByPart } from "./train/tagger-parts.ts";
export { type TuneOptions, type Tuning, tune } from "./train/tune.ts";
