// npm run examples. PORT chooses the port, and PORT=0 any free one.
import { serveExamples } from './server.ts';

const { PORT } = process.env;

try {
  if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) <= 65535)) {
    throw new RangeError(`PORT must be a whole number from 0 to 65535, not "${PORT}"`);
  }
  const server = await serveExamples(PORT ? { server: { port: Number(PORT), strictPort: true } } : {});
  console.log(`The examples are at ${server.resolvedUrls?.local[0]}`);
} catch (error) {
  console.error(`Cannot serve the examples: ${(error as Error).message}`);
  process.exit(1);
}
