kind: Measurement
type: serving
source: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
  SemiAnalysis's InferenceX runs and NVIDIA's own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
licence: Apache-2.0
description: Figures drawn at random from those runs, and left out of the fit of the starter's serving
  terms. Other runs of the same models and parts were in it.
