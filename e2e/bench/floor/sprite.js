import { Application, Sprite, Texture } from 'pixi.js';

const app = new Application();
void app.init({ preference: [location.hash.slice(1)], resizeTo: window }).then(() => {
  const sprite = app.stage.addChild(new Sprite({ texture: Texture.WHITE, width: 32, height: 32, y: 384 }));
  app.ticker.add(() => (sprite.x = (sprite.x + 4) % 1280));
  document.body.appendChild(document.createElement('main')).append(app.canvas);
});
