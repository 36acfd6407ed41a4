name: sample
source: {provider: a, repo: b/c, revision: d, retrieved: 2026-01-02}
licence: {id: MIT, evidence: "https://example.org/b/c/d/LICENSE"}
config: {sha256: fdef30e8501cc82343d2fae87a418c0a2ccbf921366672b38ff8d56437ddd086}
