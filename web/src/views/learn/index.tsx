export default () => <h1>Learn</h1>;
