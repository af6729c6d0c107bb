import { Game, Player } from 'crownhead';
import { computerPlayer } from 'crownhead/engine';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Checkers } from './checkers.tsx';

const game = new Game({ players: { white: Player.delayed(computerPlayer({ level: 3 }), 400) } });

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Checkers game={game} />
  </StrictMode>,
);
