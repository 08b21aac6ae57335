// Run by `npm run cycles`. An import of a type counts as any other.

export default {
  forbidden: [
    { name: "file-cycle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "folder-cycle",
      severity: "error",
      scope: "folder",
      from: { path: "^src/[^/]+/[^/]+$" },
      to: { circular: true },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true, skipAnalysisNotInRules: true },
};
