export default () => <h1>Experiments</h1>;
