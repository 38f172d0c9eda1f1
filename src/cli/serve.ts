import { Command, Option } from "commander";
import { SERVE_DEFAULTS, type ServeOptions, serve } from "../server/serve.ts";
import { repeatable, whole } from "./batch.ts";
import { say } from "./terminal.ts";

type Flags = ServeOptions & { allowHost?: string[]; taxonomy?: string[]; model?: string[] };

export const serveCommand = (): Command =>
  new Command("serve")
    .description("start the web page and the HTTP API")
    .option("--port <number>", "0 takes a free one", whole, SERVE_DEFAULTS.port)
    .option("--host <address>", "any address but loopback needs a token", SERVE_DEFAULTS.host)
    .addOption(new Option("--token <secret>", "what every request must bring").env("METIER_TOKEN"))
    .option("--allow-host <name>", "a further name that clients call the server by; repeatable", repeatable)
    .option("--taxonomy <name>", "use an added taxonomy in every extraction; repeatable", repeatable)
    .option("--model <folder>", "use a model that `train` wrote in every extraction; repeatable", repeatable)
    .option("--threads <count>", "how many cores to use (default: all)", whole)
    .option("--max-body <megabytes>", "a larger JSON body gets 413", whole, SERVE_DEFAULTS.maxBody)
    .option("--max-upload <megabytes>", "a larger file gets 413", whole, SERVE_DEFAULTS.maxUpload)
    .option("--max-queue <postings>", "with this many waiting, a request gets 503", whole, SERVE_DEFAULTS.maxQueue)
    .action(async ({ allowHost, taxonomy, model, ...flags }: Flags) => {
      const { url, close } = await serve({ ...flags, allowHosts: allowHost, taxonomies: taxonomy, models: model });
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
        process.once(signal, () => close().then(() => process.exit()));
      }
      console.log(`metier is at ${url}`);
      say(`Open it in a browser${flags.token ? " with /?token=TOKEN at the end" : ""}. Ctrl+C stops it.`);
    });
