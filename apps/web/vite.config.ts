import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react(), tailwindcss()],
  server: { proxy: { '/api': process.env.INTERLOCK_API ?? 'http://127.0.0.1:4100' } },
  // The layout engine is one large file, which only its worker loads.
  build: { chunkSizeWarningLimit: 1600 },
});
