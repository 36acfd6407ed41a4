kind: Measurement
type: serving
licence: Apache-2.0
source: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
  SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a;
  NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
description: Figures drawn at random from those runs, and left out of the fit of the starter's serving
  terms. Other runs of the same models and parts were in it.
