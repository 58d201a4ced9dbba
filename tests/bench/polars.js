// Runs a query on Polars' streaming engine. Usage: node polars.js QUERY OUTPUT [TABLE PATH]...
const polars = require("nodejs-polars");

const [query, output, ...tables] = process.argv.slice(2);
const context = polars.SQLContext();
for (let i = 0; i < tables.length; i += 2) {
  context.register(tables[i], polars.scanCSV(tables[i + 1], { sep: "|", inferSchemaLength: 0 }));
}
context.execute(query).sinkCSV(output, { separator: "|" }).collectSync({ engine: "streaming" });
