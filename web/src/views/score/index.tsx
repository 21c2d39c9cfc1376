export default () => <h1>Score</h1>;
