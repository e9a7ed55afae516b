// Stands in for Go's own glue, which the site builder adds.
export {};
