import { buildSync } from "esbuild";

/** The script and the styles that `--html` puts into its page. */
export function buildReportAssets(): void {
  buildSync({
    entryPoints: [
      { in: "report/main.ts", out: "report" },
      { in: "report/page.css", out: "report" },
    ],
    outdir: "dist",
    bundle: true,
    minify: true,
  });
}
