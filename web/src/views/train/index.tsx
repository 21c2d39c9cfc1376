export default () => <h1>Train</h1>;
