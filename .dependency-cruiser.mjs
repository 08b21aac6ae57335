// Run by `npm run cycles`. An import of a type counts as any other.

/** Tiers whose files and folders are not yet checked. */
const EXEMPT = "^src/(services|rules)/";

export default {
  forbidden: [
    { name: "file-cycle", severity: "error", from: { pathNot: EXEMPT }, to: { circular: true } },
    {
      name: "folder-cycle",
      severity: "error",
      scope: "folder",
      from: { path: "^src/[^/]+/[^/]+$", pathNot: EXEMPT },
      to: { circular: true },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true, skipAnalysisNotInRules: true },
};
