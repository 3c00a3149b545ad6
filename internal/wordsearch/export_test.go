package wordsearch

// WithStepLimit lets a test stop a search that has gone astray.
var WithStepLimit = withStepLimit
