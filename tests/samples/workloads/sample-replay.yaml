replay: {corpus: a}
